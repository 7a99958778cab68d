import { IconMapPin } from '@tabler/icons-react';
import { mapOf } from '@warledger/shared/3-war/map/records';
import { placeAt } from '@warledger/shared/3-war/realm/spots';
import type { ReactNode } from 'react';
import { useWar } from '../../../3-session/mirror/hooks';
import { useSession } from '../../../3-session/mirror/session';
import type { Drag, MapPointer, MapTool } from '../../map-tools/tool';
import { useToolState } from '../../map-tools/tool-state';
import { HexOutline } from '../HexOutline';
import { openPinAt } from './PinDialog';
import { PinPanel } from './PinPanel';
import { hold, PIN_TOOL_ID, putAt, useHeld } from './pinning';

export const PIN_TOOL: MapTool = {
  id: PIN_TOOL_ID,
  label: 'Pin places',
  icon: IconMapPin,
  key: 'P',
  hint: 'Click a hex to pin a place there. Drag a place to move it.',
  layers: { places: true, grid: true },
  Panel: PinPanel,
  Overlay: PinTarget,
  pick,
  grab,
  back() {
    const { held } = useHeld.getState();
    hold();
    return held.length > 0;
  },
  putDown: () => hold(),
};

function pick({ hex }: MapPointer): unknown {
  const { war } = useSession.getState();
  const held = useHeld.getState().held.filter((id) => war.find(id));
  const place = placeAt(war, hex);
  if (place && held.includes(place.id)) return hold();
  if (held.length > 0) return putAt(held, hex);
  return place ? hold(place.id) : openPinAt(hex);
}

function grab({ hex: from }: MapPointer): Drag | null {
  const place = placeAt(useSession.getState().war, from);
  if (!place || useHeld.getState().held.some((id) => id !== place.id)) return null;
  let moved = false;
  return {
    move({ hex }) {
      if (!moved && hex !== from) hold(place.id);
      moved ||= hex !== from;
    },
    async drop({ hex }) {
      if (hex !== from) await putAt([place.id], hex);
      hold();
    },
    cancel: () => moved && hold(),
  };
}

/** Rings the hex under the pointer, and the one that the place in hand would leave. */
function PinTarget(): ReactNode {
  const war = useWar();
  const grid = mapOf(war)?.grid;
  const pointed = useToolState((state) => state.pointed);
  const leaving = useHeld().held.map((id) => war.find(id)?.hex);
  const hexes = [...new Set([pointed, ...leaving])].filter((hex) => hex != null);
  return grid && <HexOutline grid={grid} hexes={hexes} />;
}
