import { isOnGrid } from '@warledger/shared/1-core/hexes/grid';
import type { Hex } from '@warledger/shared/1-core/hexes/hex';
import { groundOf } from '@warledger/shared/3-war/map/chunks';
import { copyOfGround } from '@warledger/shared/3-war/map/ground';
import { applyProposal, type TerrainProposal } from '@warledger/shared/3-war/map-editing/image/propose';
import { type Ink, paint } from '@warledger/shared/3-war/map-editing/ink';
import { useSession } from '../../../3-session/mirror/session';
import { useToolState } from '../../map-tools/tool-state';

// What the map shows that is not stored yet. The next stroke may begin before the last is on disk.
const strokes = new Map<Ink, readonly Hex[]>();
let proposal: TerrainProposal = [];

/** Each stroke is known by its own `ink` object. With no hexes it is rubbed out. */
export function sketchStroke(ink: Ink, hexes: readonly Hex[]): void {
  if (hexes.length > 0) strokes.set(ink, hexes);
  else strokes.delete(ink);
  redraw();
}

export function sketchProposal(shown: TerrainProposal): void {
  proposal = shown;
  redraw();
}

function redraw(): void {
  const ground = groundOf(useSession.getState().war);
  const sketch = ground && strokes.size + proposal.length > 0 ? copyOfGround(ground) : null;
  if (sketch) {
    applyProposal(sketch, proposal);
    // Another window may have shrunk the grid under a stroke.
    for (const [ink, hexes] of strokes)
      paint(
        sketch,
        ink,
        hexes.filter((hex) => isOnGrid(sketch.grid, hex)),
      );
  }
  useToolState.setState({ sketch });
}
