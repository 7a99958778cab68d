import { type Layout, MOST_ACROSS } from '../../../1-core/hexes/grid';
import { columnOfHex, type Hex, hexIn, rowOfHex } from '../../../1-core/hexes/hex';
import { centreOf, cornersOf, nearestHex, type Point } from '../../../1-core/hexes/plane';
import type { Fit } from '../../map/records';
import { type Anchor, FIRST_HEX, fitThrough } from './fitting';
import { type ColourAt, contrastAlong, toPlane } from './picture';

/** How far out, as a share of its column and row, a hex may be from where two near clicks put it. */
const DOUBT = 0.14;
const MOST_DOUBT = 14;
/** Printed lines must favour another hex by this much, or the picture is taken to have none. */
const CLEAR_LEAD = 1.25;

/**
 * Names the hex that was clicked, far from those that were clicked before. An error of a pixel between two neighbours
 * grows to whole hexes across a map, so each likely name is tried against the lines that are printed there.
 */
export function nameFarHex(layout: Layout, fit: Fit, first: Point, pixel: Point, picture: ColourAt): Hex {
  const guess = nearestHex({ ...layout, columns: MOST_ACROSS, rows: MOST_ACROSS }, toPlane(fit, pixel));
  const strengthAs = (hex: Hex): number => {
    const anchors: Anchor[] = [
      { hex: FIRST_HEX, pixel: first },
      { hex, pixel },
    ];
    const trial = fitThrough(layout, anchors);
    return trial ? lineStrength(layout, trial, hex, picture) : 0;
  };
  let best = { hex: guess, strength: strengthAs(guess) * CLEAR_LEAD };
  for (const column of around(columnOfHex(guess))) {
    for (const row of around(rowOfHex(guess))) {
      const strength = strengthAs(hexIn(column, row));
      if (strength > best.strength) best = { hex: hexIn(column, row), strength };
    }
  }
  return best.hex;
}

function around(guess: number): number[] {
  const doubt = Math.min(MOST_DOUBT, Math.round(guess * DOUBT));
  const numbers = Array.from({ length: 2 * doubt + 1 }, (_, index) => guess - doubt + index);
  return numbers.filter((number) => number <= MOST_ACROSS);
}

const HEXES_TRIED = 48;
/** Steps that spread points evenly over a square, in no pattern that a grid could fall in with. */
const SCATTER = { x: 0.754877666, y: 0.569840291 };
/** From a hex's centre, where 1 is the middle of a side. */
const ACROSS_A_SIDE = [0.86, 0.895, 0.93, 0.965, 1, 1.035, 1.07, 1.105, 1.14];

/** How much the brightness changes across the sides of hexes scattered between the first and `last`. */
function lineStrength(layout: Layout, fit: Fit, last: Hex, picture: ColourAt): number {
  const origin = centreOf(layout, FIRST_HEX);
  const corners = cornersOf(layout, FIRST_HEX);
  const sides = corners.slice(0, 3).map((corner, index) => {
    const next = corners[index + 1] ?? corner;
    return { x: (corner.x + next.x) / 2 - origin.x, y: (corner.y + next.y) / 2 - origin.y };
  });
  let strength = 0;
  for (let tried = 1; tried <= HEXES_TRIED; tried++) {
    const column = Math.ceil(((tried * SCATTER.x) % 1) * columnOfHex(last));
    const centre = centreOf(layout, hexIn(column, Math.ceil(((tried * SCATTER.y) % 1) * rowOfHex(last))));
    for (const side of sides) strength += contrastAlong(picture, fit, centre, side, ACROSS_A_SIDE) ?? 0;
  }
  return strength;
}
