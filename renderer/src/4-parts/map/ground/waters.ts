import { TERRAIN_CODE } from '@warledger/shared/3-war/map/terrain';
import { fill, stroke } from '../geometry';
import { shapeOf } from './outlines';
import { boldnessAt, hairline, type Plate } from './plate';
import { mixed } from './washes';

/** How far out each water line lies, from the deepest in. */
const WATER_LINES = [1.12, 0.78, 0.51, 0.3, 0.135];

export function seaOf(plate: Plate): Path2D {
  return shapeOf(plate, (cell) => plate.patch.terrain[cell] === TERRAIN_CODE.water);
}

/** Each water line is what shows of a broad stroke along the coast, under one that is a hair narrower. */
export function drawSea(plate: Plate, sea: Path2D): void {
  const { pen, look, zoom } = plate;
  const hair = hairline(plate);
  const spread = Math.min(boldnessAt(zoom), Math.max(1, 14 / zoom)) * (zoom < 14 ? 1.15 : 1);
  stroke(pen, sea, look.ink, 0.3 * spread, look.name === 'paper' ? 0 : 0.07);
  fill(pen, sea, look.sea);
  pen.save();
  pen.clip(sea);
  WATER_LINES.forEach((distance, index) => {
    const nearness = (index + 1) / WATER_LINES.length;
    const water = mixed(look.sea, look.shallows, nearness);
    stroke(pen, sea, look.waterInk, 2 * distance * spread + 1.6 * hair, 0.2 + 0.55 * nearness ** 1.5);
    stroke(pen, sea, water, 2 * distance * spread);
  });
  pen.restore();
}

export function drawCoast(plate: Plate, sea: Path2D): void {
  stroke(plate.pen, sea, plate.look.ink, 1.7 * hairline(plate));
}
