import { IconHandGrab } from '@tabler/icons-react';
import type { Hex } from '@warledger/shared/1-core/hexes/hex';
import type { Unit } from '@warledger/shared/3-war/forces/unit-records';
import { mapOf } from '@warledger/shared/3-war/map/records';
import { hexOf } from '@warledger/shared/3-war/realm/whereabouts';
import type { ReactNode } from 'react';
import { act } from '../../../3-session/mirror/act';
import { useWar } from '../../../3-session/mirror/hooks';
import { useSession } from '../../../3-session/mirror/session';
import type { Drag, MapPointer, MapTool } from '../../../4-parts/map-tools/tool';
import { takeUp, useToolState } from '../../../4-parts/map-tools/tool-state';
import { Ring } from '../board/marks';
import { unitIdsOf } from '../detachments';
import { clearSelection, currentSelection, select, useSelection } from '../selection';
import { ToolCard } from './ToolCard';
import { unitsUnder } from './taking-hold';

/** Puts units somewhere at the GM's word, with no march. */
export const STATION_TOOL: MapTool = {
  id: 'station',
  label: 'Station',
  icon: IconHandGrab,
  key: 'S',
  hint: 'Click where the {units} are to stand, or drag a counter there. No time passes.',
  Panel: StationPanel,
  Overlay: StationTarget,
  pick,
  grab,
};

async function pick(at: MapPointer): Promise<void> {
  const { units } = currentSelection();
  if (units.length === 0) select({ spot: at.hex, units: unitIdsOf(unitsUnder(useSession.getState().war, at)) });
  else if (await station(units, at.hex)) takeUp(null);
}

/** The tool stays in hand after a drag, since a war is set out a counter at a time. */
function grab(at: MapPointer): Drag | null {
  const units = unitsUnder(useSession.getState().war, at);
  if (units.length === 0) return null;
  let lifted = false;
  return {
    move() {
      if (!lifted) select({ spot: at.hex, units: unitIdsOf(units) });
      lifted = true;
    },
    drop: ({ hex }) => station(units, hex).then(clearSelection),
    cancel: () => lifted && clearSelection(),
  };
}

async function station(units: readonly Unit[], hex: Hex): Promise<boolean> {
  const { war } = useSession.getState();
  if (units.every((unit) => hexOf(war, unit) === hex)) return false;
  return (await act('unit.set', { units: unitIdsOf(units), place: hex })) !== null;
}

function StationPanel(): ReactNode {
  return (
    <ToolCard
      title="Station"
      units={useSelection().units}
      first="Drag a counter, or click one, to put it in another hex at your word. No time passes."
    >
      <p>Click a hex, and they are there at once. They leave any march, and no time passes.</p>
    </ToolCard>
  );
}

function StationTarget(): ReactNode {
  const grid = mapOf(useWar())?.grid;
  const pointed = useToolState((state) => state.pointed);
  const { units } = useSelection();
  return grid && pointed && units.length > 0 && <Ring grid={grid} hex={pointed} kind="goal" />;
}
