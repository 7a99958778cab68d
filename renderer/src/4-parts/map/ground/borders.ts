import { POLITY_COLOURS, type PolityColour } from '@warledger/shared/3-war/polity/records';
import { fill, newPen, type Pen, stroke } from '../geometry';
import { lineInk, shadeOf } from '../looks';
import { shapeOf } from './outlines';
import { boldnessAt, hairline, type Plate } from './plate';

/** The width and strength of each coat of a ribbon, which so fades inward. */
const COATS = [
  [0.56, 0.09],
  [0.36, 0.13],
  [0.18, 0.26],
] as const;

/** On paper each colour has a hatching, much as in heraldry. Each is drawn in a square of 8 that repeats. */
const HATCHINGS = [
  'M0 2H8M0 6H8',
  'M2 0V8M6 0V8',
  'M-2 -2L10 10M-2 2L6 10M2 -2L10 6M-2 6L2 10M6 -2L10 2',
  'M1.5 1.5h1v1h-1ZM5.5 5.5h1v1h-1Z',
  'M10 -2L-2 10M6 -2L-2 6M10 2L2 10M2 -2L-2 2M10 6L6 10',
  'M0 2H8M0 6H8M2 0V8M6 0V8',
  'M-2 -2L10 10M10 -2L-2 10',
  'M1 2H3M2 1V3M5 6H7M6 5V7',
];
const HATCH_SIDE = 8;
const HATCH_PIXELS = 6;

/** For a pen that draws `scale` of the canvas's pixels to its unit. */
export function hatchingOf(pen: Pen, colour: PolityColour, density: number, scale: number): CanvasPattern | string {
  const side = Math.round(HATCH_PIXELS * density);
  const square = newPen(side, side);
  square.scale(side / HATCH_SIDE, side / HATCH_SIDE);
  stroke(square, new Path2D(HATCHINGS[POLITY_COLOURS.indexOf(colour)]), '#000000', 0.75);
  const pattern = pen.createPattern(square.canvas, 'repeat');
  pattern?.setTransform(new DOMMatrix().scale(1 / scale));
  return pattern ?? '#000000';
}

export function drawBorders(plate: Plate, overImage: boolean): void {
  const { pen, patch, look, zoom, density } = plate;
  const breadth = zoom > 30 ? Math.sqrt(30 / zoom) : boldnessAt(zoom);
  const hair = hairline(plate);
  for (const holder of [...new Set(patch.holders)].sort((a, b) => a - b)) {
    const colour = patch.colours[holder - 1];
    if (!colour) continue;
    const land = shapeOf(plate, (cell) => patch.holders[cell] === holder);
    if (overImage) stroke(pen, land, look.sheet, 6 * hair, 0.6);
    pen.save();
    pen.clip(land);
    if (look.name === 'paper') {
      const width = Math.max(breadth * 0.6, 12 / zoom);
      stroke(pen, land, look.sheet, width);
      stroke(pen, land, hatchingOf(pen, colour, density, zoom * density), width);
    } else {
      const tint = shadeOf(colour, 5);
      fill(pen, land, tint, look.name === 'dark' ? 0.03 : 0.05);
      for (const [width, strength] of COATS) stroke(pen, land, tint, 2 * width * breadth, strength);
    }
    stroke(pen, land, lineInk(look, colour), 3 * hair, 0.85);
    pen.restore();
    // A clip has a jagged edge, which this hides.
    stroke(
      pen,
      land,
      look.name === 'paper' ? look.ink : shadeOf(colour, look.name === 'dark' ? 5 : 8),
      1.1 * hair,
      0.9,
    );
  }
}
