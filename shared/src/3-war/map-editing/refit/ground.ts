import { cellOf, DIRECTIONS, hexOfCell, stepFrom } from '../../../1-core/hexes/grid';
import type { Hex } from '../../../1-core/hexes/hex';
import { lineOf } from '../../../1-core/hexes/plane';
import { counted, plain } from '../../../1-core/text/format';
import type { War } from '../../campaign/war';
import { blankGround, type Ground } from '../../map/ground';
import { paint } from '../ink';
import type { Shift } from './shift';

/** Roads and rivers are drawn afresh from hex to hex, so that they stay joined on a grid of any other shape. */
export function shiftedGround(old: Ground, { grid, forth, back }: Shift): Ground {
  const ground = { ...blankGround(grid), polities: [...old.polities] };
  for (const cell of ground.terrain.keys()) {
    const source = back(hexOfCell(grid, cell));
    if (!source) continue;
    for (const layer of ['terrain', 'painted', 'holders'] as const) {
      ground[layer][cell] = old[layer][cellOf(old.grid, source)] ?? 0;
    }
  }
  const redraw = (layer: 'road' | 'river', from: Hex, to: Hex): void => {
    const [start, end] = [forth(from), forth(to)];
    if (start && end) paint(ground, { layer, laid: true }, lineOf(grid, start, end));
  };
  for (const [cell, roads] of old.roads.entries()) {
    if (!roads && !old.rivers[cell]) continue;
    const hex = hexOfCell(old.grid, cell);
    if (old.rivers[cell]) redraw('river', hex, hex);
    // The other three sides are those of the neighbours.
    for (const direction of DIRECTIONS.slice(0, 3)) {
      const next = stepFrom(old.grid, hex, direction);
      if (!next) continue;
      if (roads & (1 << direction)) redraw('road', hex, next);
      if (old.rivers[cell] && old.rivers[cellOf(old.grid, next)]) redraw('river', hex, next);
    }
  }
  return ground;
}

/** What a new ground, or the want of one, would lose of the old. */
export function groundLosses(war: War, old: Ground, fresh?: { ground: Ground; shift: Shift }): string[] {
  const cut = (layer: Uint8Array): number =>
    layer.reduce((count, mark, cell) => count + Number(mark > 0 && !fresh?.shift.forth(hexOfCell(old.grid, cell))), 0);
  const layers = { terrain: old.terrain, roads: old.roads, rivers: old.rivers };
  const paintLost = Object.entries(layers).flatMap(([name, layer]) => {
    const count = cut(layer);
    return count > 0 ? `The ${name} of ${counted(count, 'hex', 'hexes')} would be lost.` : [];
  });
  const claimsChanged = old.polities.flatMap((polity, index) => {
    const held = (ground?: Ground): number => ground?.holders.filter((code) => code === index + 1).length ?? 0;
    const [before, after] = [held(old), held(fresh?.ground)];
    if (before === after) return [];
    return `The border of ${war.get(polity).name} would hold ${counted(after, 'hex', 'hexes')}, not ${plain(before)}.`;
  });
  return [...claimsChanged, ...paintLost];
}
