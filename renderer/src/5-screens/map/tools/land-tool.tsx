import { NativeSelect, Stack, Text } from '@mantine/core';
import { IconShovel } from '@tabler/icons-react';
import { isOnGrid } from '@warledger/shared/1-core/hexes/grid';
import type { Hex } from '@warledger/shared/1-core/hexes/hex';
import { hexName } from '@warledger/shared/1-core/hexes/hex';
import type { Id } from '@warledger/shared/1-core/values/ids';
import { hexesInWords } from '@warledger/shared/3-war/government/land/losing';
import { governmentOf, governmentsOf } from '@warledger/shared/3-war/government/records';
import { requireSheet } from '@warledger/shared/3-war/government/sheet';
import { requireGround } from '@warledger/shared/3-war/map/chunks';
import { holderAt } from '@warledger/shared/3-war/map/ground';
import { mapOf } from '@warledger/shared/3-war/map/records';
import { placeAt } from '@warledger/shared/3-war/realm/spots';
import type { ReactNode } from 'react';
import { create } from 'zustand';
import { MoreMenu } from '../../../2-kit/MoreMenu';
import { Panel } from '../../../2-kit/Panel';
import { useWar } from '../../../3-session/mirror/hooks';
import { useSession } from '../../../3-session/mirror/session';
import { recordOptions } from '../../../4-parts/forms/options';
import { LandForm } from '../../../4-parts/holdings/land/LandForm';
import { openHexContents } from '../../../4-parts/holdings/land/PlotFields';
import { hexInBrief } from '../../../4-parts/holdings/land/plot-words';
import { openFounding } from '../../../4-parts/holdings/towns/town-dialogs';
import { Allowances } from '../../../4-parts/holdings/WorksCommands';
import type { MapPointer, MapTool } from '../../../4-parts/map-tools/tool';
import { Ring } from '../board/marks';

interface Choice {
  polity: Id<'polity'> | null;
  hexes: Hex[];
}

const useChoice = create<Choice>(() => ({ polity: null, hexes: [] }));

/** Claims, improves and gives up land by the kingdom rules. */
export const LAND_TOOL: MapTool = {
  id: 'land',
  label: 'Claim and improve',
  icon: IconShovel,
  key: 'C',
  hint: 'Click the hexes to work on, and click one again to drop it. Nothing is paid until you give the order.',
  layers: { grid: true, borders: true, places: true },
  isOffered: (war) => governmentsOf(war).length > 0,
  Panel: LandPanel,
  Overlay: ChosenHexes,
  pick,
  back() {
    const had = useChoice.getState().hexes.length > 0;
    dropHexes();
    return had;
  },
  putDown: () => useChoice.setState({ polity: null, hexes: [] }),
};

function pick({ hex }: MapPointer): void {
  const { war } = useSession.getState();
  useChoice.setState(({ polity, hexes }) => ({
    polity: polity ?? governmentOf(war, holderAt(requireGround(war), hex))?.polity ?? null,
    hexes: hexes.includes(hex) ? hexes.filter((each) => each !== hex) : [...hexes, hex],
  }));
}

function dropHexes(): void {
  useChoice.setState({ hexes: [] });
}

/** An undo can shrink the map under them. */
function useChosenHexes(): Hex[] {
  const grid = mapOf(useWar())?.grid;
  return useChoice(({ hexes }) => hexes).filter((hex) => grid && isOnGrid(grid, hex));
}

function ChosenHexes(): ReactNode {
  const grid = mapOf(useWar())?.grid;
  const hexes = useChosenHexes();
  return grid && hexes.map((hex) => <Ring key={hex} grid={grid} hex={hex} kind="goal" />);
}

function LandPanel(): ReactNode {
  const war = useWar();
  const hexes = useChosenHexes();
  const chosen = useChoice((choice) => choice.polity);
  const governed = governmentsOf(war).map((government) => war.get(government.polity));
  const polity = governed.find(({ id }) => id === chosen) ?? governed.find(({ players }) => players) ?? governed[0];
  if (!polity) return null;
  const sheet = requireSheet(war, polity.id);
  const [first] = hexes;
  const only = hexes.length === 1 && first;
  const isOwn = first !== undefined && sheet.territory.hexes.includes(first);
  return (
    <Panel
      title="Claim and improve"
      actions={
        only && (
          <MoreMenu
            name={`hex ${hexName(only)}`}
            entries={[
              ['Enter what is there, or special terrain…', () => openHexContents(only)],
              !placeAt(war, only) && ['Found a settlement…', () => openFounding(polity.id, only)],
            ]}
          />
        )
      }
    >
      <Stack gap={6}>
        {governed.length > 1 && (
          <NativeSelect
            aria-label="For whom"
            data={recordOptions(governed)}
            value={polity.id}
            onChange={({ currentTarget }) => useChoice.setState({ polity: currentTarget.value as Id<'polity'> })}
          />
        )}
        <Allowances polity={polity.id} of={['claims', 'improvements']} />
        {first === undefined ? (
          <Text size="sm">Click a hex of {polity.name} to improve it or give it up, or another to claim it.</Text>
        ) : (
          <>
            <Text size="sm" fw={600}>
              {only ? hexInBrief(war, only) : `Work on ${hexesInWords(hexes)}`}
            </Text>
            <LandForm
              key={`${polity.id} ${isOwn}`}
              sheet={sheet}
              start={{ work: isOwn ? 'farm' : 'claim' }}
              picked={hexes}
              onDone={dropHexes}
            />
          </>
        )}
      </Stack>
    </Panel>
  );
}
