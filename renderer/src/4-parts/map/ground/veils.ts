import { cellOf, DIRECTIONS, hexOfCell, stepFrom } from '@warledger/shared/1-core/hexes/grid';
import { clamp, fill, pathOf, stroke } from '../geometry';
import { outlinesOf, spokesOf } from './outlines';
import { centreIn } from './patch';
import type { Plate } from './plate';

/** The grid fades in between these zooms. */
const GRID_ZOOMS = [8, 30] as const;
const SOFT_EDGE = [0.9, 0.74, 0.58, 0.44, 0.3, 0.18, 0.08];

export function drawGrid({ pen, patch, look, zoom }: Plate, overImage: boolean): void {
  const [faint, full] = GRID_ZOOMS;
  if (zoom <= faint) return;
  const { grid, offMap } = patch;
  const spokes = spokesOf(patch);
  const lines = new Path2D();
  offMap.forEach((isOff, cell) => {
    if (isOff) return;
    const hex = hexOfCell(grid, cell);
    const { x, y } = centreIn(patch, hex);
    for (const side of DIRECTIONS) {
      const [from, to, next] = [spokes[side], spokes[(side + 1) % 6], stepFrom(grid, hex, side)];
      // The other three sides are drawn by the neighbours that share them.
      if (!from || !to || (side > 2 && next !== null && !offMap[cellOf(grid, next)])) continue;
      lines.moveTo(x + from.x, y + from.y);
      lines.lineTo(x + to.x, y + to.y);
    }
  });
  const strength = clamp((zoom - faint) / (full - faint), 0.3, 1);
  if (overImage) {
    stroke(pen, lines, '#ffffff', 2.2 / zoom, 0.25 * strength);
    stroke(pen, lines, '#000000', 0.8 / zoom, 0.45 * strength);
  } else if (look.name === 'paper') stroke(pen, lines, look.ink, 0.35 / zoom, 0.4);
  else stroke(pen, lines, look.ink, 0.8 / zoom, 0.19 * strength);
}

export function drawUnknown({ pen, patch, look, zoom }: Plate): void {
  if (!patch.unknown.includes(1)) return;
  const blank = pathOf(
    outlinesOf(patch, (cell) => patch.unknown[cell] === 1),
    true,
  );
  fill(pen, blank, look.blank);
  SOFT_EDGE.forEach((width, coat) => {
    stroke(pen, blank, look.blank, width, ((coat + 1) / SOFT_EDGE.length) ** 2 * 0.85 + 0.08);
  });
  // On paper, explored plains are as white as the unknown.
  if (look.name !== 'paper') return;
  pen.setLineDash([0, 3.5 / zoom]);
  stroke(pen, blank, look.ink, 1.5 / zoom);
  pen.setLineDash([]);
}
