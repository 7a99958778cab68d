import { IconBrush } from '@tabler/icons-react';
import { isOnGrid } from '@warledger/shared/1-core/hexes/grid';
import type { Hex } from '@warledger/shared/1-core/hexes/hex';
import { lineOf } from '@warledger/shared/1-core/hexes/plane';
import { groundOf } from '@warledger/shared/3-war/map/chunks';
import { copyOfGround, type Ground, terrainAt } from '@warledger/shared/3-war/map/ground';
import { type Ink, paint, regionAt } from '@warledger/shared/3-war/map-editing/ink';
import { deepEqual } from 'fast-equals';
import { showNotice } from '../../../2-kit/notices';
import { useSession } from '../../../3-session/mirror/session';
import type { Drag, MapPointer, MapTool } from '../../map-tools/tool';
import { actOnMap } from '../act-on-map';
import { BrushOverlay } from './BrushOverlay';
import { BrushPanel } from './BrushPanel';
import { type BrushSize, brushSizeOf, inkOf, useBrush } from './brush';
import { sketchStroke } from './sketch';
import { strokeFrom, sweep } from './stroke';

/** Where the last stroke ended, from which a click with Shift draws a straight one. */
let lastHex: Hex | null = null;

export const BRUSH_TOOL: MapTool = {
  id: 'brush',
  label: 'Paint',
  icon: IconBrush,
  key: 'B',
  hint: 'Drag to paint. Shift-click draws a line, and the right button pans. By keys: Space, arrows, Space.',
  layers: { tint: true, grid: true, borders: true },
  Panel: BrushPanel,
  Overlay: BrushOverlay,
  pick,
  grab,
  putDown() {
    lastHex = null;
  },
};

function inHand(): { ground: Ground; ink: Ink; size: BrushSize } | null {
  const { war } = useSession.getState();
  const [ground, brush] = [groundOf(war), useBrush.getState()];
  return ground ? { ground, ink: inkOf(war, brush), size: brushSizeOf(brush) } : null;
}

function pick({ hex, shift }: MapPointer): unknown {
  const held = inHand();
  if (!held) return;
  const { ground, ink, size } = held;
  if (size === 'fill') return lay(ink, regionAt(ground, ink.layer, hex));
  const from = shift && lastHex && isOnGrid(ground.grid, lastHex) ? lastHex : hex;
  lastHex = hex;
  return lay(ink, sweep(ground.grid, lineOf(ground.grid, from, hex), size));
}

function grab({ hex }: MapPointer): Drag | null {
  const held = inHand();
  if (!held || held.size === 'fill') return null;
  const { ground, ink, size } = held;
  return strokeFrom(ground.grid, hex, {
    show: (path) => sketchStroke(ink, sweep(ground.grid, path, size)),
    finish(path) {
      lastHex = path.at(-1) ?? null;
      return lay(ink, sweep(ground.grid, path, size));
    },
  });
}

async function lay(ink: Ink, hexes: Hex[]): Promise<void> {
  // The ground may have changed since the stroke began.
  const ground = groundOf(useSession.getState().war);
  if (!ground) return sketchStroke(ink, []);
  if (ink.layer === 'road' && ink.laid && hexes.some((hex) => terrainAt(ground, hex) === 'water')) {
    showNotice('No road crosses water, so this one stops at the shore.');
  }
  sketchStroke(ink, hexes);
  // A stroke that changes nothing would still be a step to undo.
  const painted = copyOfGround(ground);
  paint(painted, ink, hexes);
  if (!deepEqual(painted, ground)) await actOnMap('map.paint', { ink, hexes });
  sketchStroke(ink, []);
}
