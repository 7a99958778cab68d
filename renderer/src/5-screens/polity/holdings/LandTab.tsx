import { Group, Text } from '@mantine/core';
import { IconFlag, IconFlagOff, IconMap2, IconShovel } from '@tabler/icons-react';
import type { Hex } from '@warledger/shared/1-core/hexes/hex';
import { hexName } from '@warledger/shared/1-core/hexes/hex';
import { counted, plain } from '@warledger/shared/1-core/text/format';
import { fold } from '@warledger/shared/1-core/text/near-name';
import { amountsInWords } from '@warledger/shared/3-war/government/adjustments';
import { times } from '@warledger/shared/3-war/government/contribution';
import { LAND_COUNT_NAMES, LAND_COUNTS } from '@warledger/shared/3-war/government/land/counts';
import { plotAt } from '@warledger/shared/3-war/government/land/plot';
import { severancesOf } from '@warledger/shared/3-war/government/land/splitting';
import { landContributions } from '@warledger/shared/3-war/government/land/yield';
import { byKey, SCORES } from '@warledger/shared/3-war/government/scores';
import type { Sheet } from '@warledger/shared/3-war/government/sheet';
import { requireSheet } from '@warledger/shared/3-war/government/sheet';
import { mapOf } from '@warledger/shared/3-war/map/records';
import type { Polity } from '@warledger/shared/3-war/polity/records';
import { placeAt } from '@warledger/shared/3-war/realm/spots';
import type { ReactNode } from 'react';
import { useState } from 'react';
import { Link } from 'wouter';
import { navigate } from '../../../1-base/routes/location';
import { Command } from '../../../2-kit/buttons';
import type { DataColumn } from '../../../2-kit/DataTable';
import { DataTable } from '../../../2-kit/DataTable';
import { Empty } from '../../../2-kit/Empty';
import type { MoreCommand } from '../../../2-kit/MoreMenu';
import { MoreMenu } from '../../../2-kit/MoreMenu';
import { Panel } from '../../../2-kit/Panel';
import { RuledList, RuledRow } from '../../../2-kit/RuledList';
import { SearchField } from '../../../2-kit/SearchField';
import { useWar } from '../../../3-session/mirror/hooks';
import { ActionForm } from '../../../4-parts/forms/ActionForm';
import { NumberField } from '../../../4-parts/forms/fields';
import { useForm } from '../../../4-parts/forms/use-form';
import { openLandWork } from '../../../4-parts/holdings/land/LandForm';
import { openHexContents } from '../../../4-parts/holdings/land/PlotFields';
import { plotContents, terrainOf } from '../../../4-parts/holdings/land/plot-words';
import { openFounding } from '../../../4-parts/holdings/towns/town-dialogs';
import { Allowances } from '../../../4-parts/holdings/WorksCommands';
import { routeOnMap } from '../../../4-parts/tags/map-route';
import { CutOffPanel } from './CutOffPanel';
import classes from './holdings-tabs.module.css';

export function LandTab({ polity: { id: polity } }: { polity: Polity }): ReactNode {
  const war = useWar();
  const sheet = requireSheet(war, polity);
  const { territory, holdings, size } = sheet;
  const gifts = landContributions(war, territory, holdings).flatMap(({ label, amounts, count = 1 }) => {
    const gives = amountsInWords(byKey(SCORES, (score) => (amounts[score] ?? 0) * count));
    return gives ? { name: times(label, count), gives } : [];
  });
  return (
    <>
      <Group gap="xs">
        <Command icon={IconFlag} onClick={() => openLandWork(polity, { work: 'claim' })}>
          Claim
        </Command>
        <Command icon={IconShovel} onClick={() => openLandWork(polity, { work: 'farm' })}>
          Improve
        </Command>
        <Command icon={IconFlagOff} onClick={() => openLandWork(polity, { work: 'abandon' })}>
          Give up
        </Command>
        {mapOf(war) && (
          <Command icon={IconMap2} onClick={() => navigate('/map/land')}>
            Work on the map
          </Command>
        )}
        <Allowances polity={polity} of={['claims', 'improvements']} />
      </Group>
      <CutOffPanel polity={polity} also={['led', 'lost']} />
      <div className={classes.columns}>
        <div>
          <Panel title={`What ${counted(size.value, 'hex gives', 'hexes give')}`} flush fill>
            <RuledList>
              <RuledRow name={`Size ${plain(size.value)}`}>
                {amountsInWords({ controlDc: size.value, consumption: size.value })}
              </RuledRow>
              {gifts.map(({ name, gives }) => (
                <RuledRow key={name} name={name}>
                  {gives}
                </RuledRow>
              ))}
            </RuledList>
          </Panel>
        </div>
        <div>{territory.hexes.length > 0 ? <Hexes sheet={sheet} /> : <Counts sheet={sheet} />}</div>
      </div>
    </>
  );
}

interface Held {
  hex: Hex;
  terrain: string;
  contents: string;
}

function Hexes({ sheet: { government, territory } }: { sheet: Sheet }): ReactNode {
  const war = useWar();
  const [search, setSearch] = useState('');
  const cutOff = severancesOf(war, government.polity).flatMap(({ hexes }) => hexes);
  const rows = territory.hexes
    .toSorted((a, b) => a - b)
    .map((hex): Held => {
      const plot = plotAt(war, hex);
      const troubles = [territory.occupied.includes(hex) && 'Occupied', cutOff.includes(hex) && 'Cut off'];
      return {
        hex,
        terrain: terrainOf(plot),
        contents: [...troubles, placeAt(war, hex)?.name, ...plotContents(plot)].filter(Boolean).join(', '),
      };
    })
    .filter(({ hex, terrain, contents }) =>
      fold(`${hexName(hex)} ${terrain} ${contents}`).includes(fold(search.trim())),
    );
  const commandsFor = (hex: Hex): MoreCommand[] => [
    ['Improve…', () => openLandWork(government.polity, { work: 'farm', hexes: [hex] })],
    !placeAt(war, hex) && ['Found a settlement…', () => openFounding(government.polity, hex)],
    ['Enter what is there…', () => openHexContents(hex)],
    ['Give up…', () => openLandWork(government.polity, { work: 'abandon', hexes: [hex] })],
  ];
  const columns: DataColumn<Held>[] = [
    {
      key: 'hex',
      title: 'Hex',
      width: 70,
      sortBy: ({ hex }) => hex,
      cell: ({ hex }) => <Link to={routeOnMap(hex)}>{hexName(hex)}</Link>,
    },
    { key: 'terrain', title: 'Terrain', width: 140, sortBy: ({ terrain }) => terrain, cell: ({ terrain }) => terrain },
    {
      key: 'contents',
      title: 'In it',
      sortBy: ({ contents }) => contents,
      cell: ({ contents }) => <span title={contents}>{contents}</span>,
    },
    {
      key: 'more',
      title: 'More',
      width: 60,
      align: 'right',
      cell: ({ hex }) => <MoreMenu name={`hex ${hexName(hex)}`} entries={commandsFor(hex)} />,
    },
  ];
  return (
    <Panel
      title="Hexes"
      flush
      fill
      actions={<SearchField label="Find a hex" hint="Such as “hills” or “farm”" value={search} onChange={setSearch} />}
    >
      <DataTable
        label="Hexes"
        rows={rows}
        columns={columns}
        rowKey={({ hex }) => hexName(hex)}
        rowHeight={36}
        empty={<Empty title="No hex matches" />}
      />
    </Panel>
  );
}

function Counts({ sheet: { government, territory } }: { sheet: Sheet }): ReactNode {
  const form = useForm({ polity: government.polity, counts: territory.counts }, { editing: true });
  return (
    <Panel title="The land as it stands" fill>
      <ActionForm form={form} action="land.setCounts" input={(values) => values} submit="Save the counts">
        <Text size="sm" c="dimmed">
          Count the hexes of each kind. Nothing is charged here. A Highway is not counted among the Roads.
        </Text>
        <div className={classes.counts}>
          {LAND_COUNTS.map((count) => (
            <NumberField key={count} path={`counts.${count}`} label={LAND_COUNT_NAMES[count]} />
          ))}
        </div>
      </ActionForm>
    </Panel>
  );
}
