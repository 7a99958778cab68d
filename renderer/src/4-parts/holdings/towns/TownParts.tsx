import { Badge, Group, Text } from '@mantine/core';
import { IconListNumbers } from '@tabler/icons-react';
import { figureOf } from '@warledger/shared/1-core/figures/figure';
import { counted, plain, signed } from '@warledger/shared/1-core/text/format';
import type { Id } from '@warledger/shared/1-core/values/ids';
import type { War } from '@warledger/shared/3-war/campaign/war';
import { times } from '@warledger/shared/3-war/government/contribution';
import { MODIFIERS, SCORE_NAMES } from '@warledger/shared/3-war/government/scores';
import type { Stock } from '@warledger/shared/3-war/government/settlements/holdings';
import { holdingsOf } from '@warledger/shared/3-war/government/settlements/holdings';
import { whyUnprepared } from '@warledger/shared/3-war/government/settlements/preparation';
import type { TownSheet } from '@warledger/shared/3-war/government/settlements/town-sheet';
import { figuresInWords } from '@warledger/shared/3-war/government/settlements/words';
import { atLeastZero } from '@warledger/shared/3-war/government/sheet';
import { ATTRIBUTES } from '@warledger/shared/3-war/polity/records';
import { buildingTable, countOf } from '@warledger/shared/3-war/realm/buildings';
import type { ReactNode } from 'react';
import { Command } from '../../../2-kit/buttons';
import { Cautions } from '../../../2-kit/Cautions';
import { Explained } from '../../../2-kit/Explained';
import type { MoreCommand } from '../../../2-kit/MoreMenu';
import { MoreMenu } from '../../../2-kit/MoreMenu';
import { Stat } from '../../../2-kit/Stat';
import { act } from '../../../3-session/mirror/act';
import { useWar } from '../../../3-session/mirror/hooks';
import classes from '../holdings.module.css';
import { openOrder } from '../OrderForm';
import { openStanding } from './StandingDialog';
import { openCapitalMove, openNewDistrict, openTownFacts } from './town-dialogs';
import { openWorks } from './WorksDialog';

interface Props {
  town: TownSheet;
  polity: Id<'polity'>;
}

/** The rarer commands for a governed settlement. */
export function TownMenu({ town: { place }, polity }: Props): ReactNode {
  const { capital } = holdingsOf(useWar(), polity);
  return (
    <MoreMenu
      name={place.name}
      entries={[
        ['Enter what already stands…', () => openStanding(place)],
        ['Enter its districts and water…', () => openTownFacts(place)],
        ['Add a district…', () => openNewDistrict(place)],
        capital?.id !== place.id && ['Make it the capital…', () => openCapitalMove(place)],
      ]}
    />
  );
}

export function TownFigures({ town, polity }: Props): ReactNode {
  const war = useWar();
  const { capital } = holdingsOf(war, polity);
  const unprepared = whyUnprepared(war, town);
  const { place, settlement, sizeName, population, lots, lotsUsed, baseValue, water } = town;
  return (
    <>
      <Text size="sm" mt={8}>
        {capital?.id === place.id && <b>The capital. </b>}
        {population > 0 ? `${sizeName} of ${plain(population)}` : 'An empty site'}
        {water && ', on the water'}. {counted(settlement.districts, 'district')}, with{' '}
        <Explained label="Lots filled" figure={lotsUsed} /> of {counted(lots, 'lot')} filled. Base value{' '}
        <span className={classes.unbroken}>
          <Explained label="Base value in gp" figure={baseValue} /> gp.
        </span>
      </Text>
      {unprepared && (
        <Group gap="xs" mt={6} justify="space-between" wrap="nowrap">
          <Cautions cautions={[unprepared]} />
          <Command size="compact-xs" flex="none" onClick={() => act('settlement.finishSite', { place: place.id })}>
            It is ready now
          </Command>
        </Group>
      )}
      <div className={classes.figures}>
        {[ATTRIBUTES, MODIFIERS].map((scores) => (
          <div key={scores[0]}>
            {scores.map((score) => (
              <Stat key={score} label={SCORE_NAMES[score]}>
                <Explained label={SCORE_NAMES[score]} figure={town[score]} format={signed} />
              </Stat>
            ))}
          </div>
        ))}
      </div>
    </>
  );
}

export function TownBuildings({ town, polity }: Props): ReactNode {
  const war = useWar();
  const { place, standing, settlement } = town;
  return (
    <>
      <Group justify="space-between" align="end" mt={10} mb={4}>
        <h3 className="caption" style={{ margin: 0 }}>
          Buildings
        </h3>
        <Command size="compact-xs" icon={IconListNumbers} onClick={() => openStanding(place)}>
          Enter what stands
        </Command>
      </Group>
      {standing.length === 0 && (
        <Text c="dimmed" size="sm">
          None yet. Build one, or enter those that stand already.
        </Text>
      )}
      <ul className={classes.rows}>
        {standing.map(({ building, count }) => {
          const damaged = countOf({ buildings: settlement.damaged }, building.id);
          const gives = figuresInWords(building).join(', ');
          return (
            <li key={building.id}>
              <b>{times(building.name, count)}</b>
              <span className={classes.aside}>
                {damaged > 0 && (
                  <Badge color="red" mr={6}>
                    {plain(damaged)} damaged
                  </Badge>
                )}
                {gives}
                {gives && count > 1 && ' each'}
              </span>
              <MoreMenu name={building.name} entries={buildingCommands(war, { town, polity }, { building, count })} />
            </li>
          );
        })}
      </ul>
    </>
  );
}

function buildingCommands(war: War, { town, polity }: Props, { building, count }: Stock): MoreCommand[] {
  const { id, name, price } = building;
  const input = { place: town.place.id, building: id };
  const damaged = countOf({ buildings: town.settlement.damaged }, id);
  const upgrades = buildingTable(war).filter(({ effects }) => effects.upgradesFrom.includes(id));
  return [
    damaged > 0 && [
      'Repair one…',
      () =>
        openOrder(`Repair the ${name}`, {
          polity,
          action: 'settlement.repair',
          input,
          verb: 'Repair it',
          funded: true,
        }),
    ],
    ['Build another…', () => openWorks(polity, input)],
    ...upgrades.map(
      (better): MoreCommand => [
        `Upgrade to ${better.name}…`,
        () =>
          openOrder(`Upgrade the ${name} to ${better.name}`, {
            ...{ polity, verb: 'Upgrade it', funded: true },
            action: 'settlement.upgrade',
            input: { ...input, building: better.id, from: id },
            price: atLeastZero(
              figureOf([
                { label: better.name, amount: better.price },
                { label: `Upgraded from the ${name}`, amount: -price },
              ]),
            ),
          }),
      ],
    ),
    [
      'Demolish one…',
      () => openOrder(`Demolish the ${name}`, { polity, action: 'place.demolish', input, verb: 'Demolish it' }),
    ],
    damaged < count && ['One is damaged', () => act('settlement.damage', input)],
    [
      'One is destroyed…',
      () =>
        openOrder(`The ${name} is destroyed`, {
          polity,
          action: 'place.demolish',
          input: { ...input, destroyed: true },
          verb: 'Destroy it',
        }),
    ],
  ];
}
