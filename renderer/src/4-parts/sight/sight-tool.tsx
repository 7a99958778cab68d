import { IconEye } from '@tabler/icons-react';
import { type Grid, within } from '@warledger/shared/1-core/hexes/grid';
import type { Hex } from '@warledger/shared/1-core/hexes/hex';
import { mapOf } from '@warledger/shared/3-war/map/records';
import { perform } from '@warledger/shared/6-app/registry/perform';
import type { ReactNode } from 'react';
import { showNotice } from '../../2-kit/notices';
import { act } from '../../3-session/mirror/act';
import { useWar } from '../../3-session/mirror/hooks';
import { useSession } from '../../3-session/mirror/session';
import { strokeFrom, sweep } from '../map-editing/brush/stroke';
import { HexOutline } from '../map-editing/HexOutline';
import type { Drag, MapPointer, MapTool } from '../map-tools/tool';
import { useToolState } from '../map-tools/tool-state';
import { KnownMarks } from './KnownMarks';
import { openNewSighting } from './SightingDialog';
import { SightPanel } from './SightPanel';
import { useSightSettings } from './sight-settings';

export const SIGHT_TOOL: MapTool = {
  id: 'players',
  label: 'What the players know',
  icon: IconEye,
  key: 'K',
  hint: 'Drag to reveal or conceal hexes. With “Sighting” chosen, click a hex to plant one.',
  Panel: SightPanel,
  Overlay: SightOverlay,
  pick,
  grab,
};

function pick({ hex }: MapPointer): unknown {
  const [grid, { use, reach }] = [gridInUse(), useSightSettings.getState()];
  return use === 'report' ? openNewSighting(hex) : grid && brush(within(grid, hex, reach));
}

function grab({ hex }: MapPointer): Drag | null {
  const [grid, { use, reach }] = [gridInUse(), useSightSettings.getState()];
  if (!grid || use === 'report') return null;
  return strokeFrom(grid, hex, {
    show: (path) => useSightSettings.setState({ stroke: sweep(grid, path, reach) }),
    finish: (path) => brush(sweep(grid, path, reach)),
  });
}

function gridInUse(): Grid | undefined {
  return mapOf(useSession.getState().war)?.grid;
}

async function brush(hexes: Hex[]): Promise<void> {
  const input = { hexes, explored: useSightSettings.getState().use === 'reveal' };
  const tried = perform(useSession.getState().war, 'map.explore', input);
  // A stroke that changes nothing would still be a step to undo.
  const isIdle = tried.ok && tried.value.change.put.length + tried.value.change.del.length === 0;
  if (!isIdle) await act('map.explore', input);
  else if (!input.explored) showNotice('Those hexes are unexplored already, or else in the players’ sight.');
  useSightSettings.setState({ stroke: [] });
}

function SightOverlay(): ReactNode {
  const grid = mapOf(useWar())?.grid;
  const pointed = useToolState((state) => state.pointed);
  const { asPlayers, use, reach, stroke } = useSightSettings();
  if (!grid) return null;
  const tip = pointed ? within(grid, pointed, use === 'report' ? 0 : reach) : [];
  return (
    <>
      {!asPlayers && <KnownMarks grid={grid} />}
      <HexOutline grid={grid} hexes={stroke.length > 0 ? stroke : tip} />
    </>
  );
}
