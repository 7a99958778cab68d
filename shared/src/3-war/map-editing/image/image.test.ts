import { describe, expect, it } from 'vitest';
import { cellOf, hexOfCell, neighbours } from '../../../1-core/hexes/grid';
import { columnOfHex, hexIn, rowOfHex } from '../../../1-core/hexes/hex';
import { centreOf, extentOf, hexAt, nearestHex } from '../../../1-core/hexes/plane';
import { LAYOUTS } from '../../../testing/layouts';
import { blankGround, terrainAt } from '../../map/ground';
import { paint } from '../ink';
import { nameFarHex } from './far-hex';
import { FIRST_HEX, fitOf, fitThrough, gridCovering, readNeighbour, renumbered, spacingOf } from './fitting';
import { toImage, toPlane } from './picture';
import { hasOddOffset, withoutMargin } from './printed-grid';
import { applyProposal, proposeTerrain } from './propose';

/** Its hexes are 4% taller than they should be. */
const FIT = { x: 31, y: 18, scaleX: 25, scaleY: 26 };
const INK = [20, 15, 10];
const PAPER = [230, 220, 190];

/** A printed map: each hex in its own colour, with dark lines between. */
function printed(grid, colourAt = () => PAPER) {
  return (pixel) => {
    const point = toPlane(FIT, pixel);
    const hex = nearestHex(grid, point);
    const from = (other) => Math.hypot(centreOf(grid, other).x - point.x, centreOf(grid, other).y - point.y);
    return neighbours(grid, hex).some((next) => from(next) - from(hex) < 0.08) ? INK : colourAt(hex, point);
  };
}

describe.each(LAYOUTS)('fitting a grid with $top tops and $offset offset', (layout) => {
  const grid = { ...layout, columns: 24, rows: 18 };
  const click = (hex, right = 0, down = 0) => {
    const { x, y } = toImage(FIT, centreOf(grid, hex));
    return { x: x + right, y: y + down };
  };
  const slant = layout.top === 'flat' ? hexIn(2, 1) : hexIn(1, 2);
  const [first, second] = [click(FIRST_HEX, -1, 1), click(slant, 1, 2)];
  const near = [
    { hex: FIRST_HEX, pixel: first },
    { hex: slant, pixel: second },
  ];

  it('reads the layout from two clicks, whatever it was', () => {
    for (const before of LAYOUTS) expect(readNeighbour(first, second, before)).toEqual({ layout, hex: slant });
    expect(readNeighbour(first, { x: first.x + 1, y: first.y }, layout)).toBe(null);
    expect(readNeighbour(first, { x: first.x - 40, y: first.y }, layout)).toBe(null);
  });

  it('names a far hex by the printed lines, and then fits stretched hexes to within two pixels', () => {
    const far = { hex: hexIn(23, 17), pixel: click(hexIn(23, 17), 1, -1) };
    expect(nameFarHex(layout, fitThrough(layout, near), first, far.pixel, printed(grid))).toBe(far.hex);
    const fit = fitThrough(layout, [...near, far]);
    for (const hex of [hexIn(1, 18), hexIn(24, 1), hexIn(12, 9)]) {
      const { x, y } = toImage(fit, centreOf(grid, hex));
      expect(Math.hypot(x - click(hex).x, y - click(hex).y)).toBeLessThan(2.5);
    }
  });

  it('keeps to its first guess on an image without lines', () => {
    expect(nameFarHex(layout, FIT, click(FIRST_HEX), click(hexIn(20, 15)), () => INK)).toBe(hexIn(20, 15));
  });

  it('finds the columns and rows from the size of the image', () => {
    const { x: width, y: height } = toImage(FIT, extentOf(grid));
    expect(gridCovering(layout, FIT, { width, height })).toEqual(grid);
  });

  /** The map on a larger sheet, whose margin is blank unless it is given a pattern. */
  const sheet =
    (margin = () => PAPER) =>
    (pixel) => {
      const isIn = ([x, y]) => hexAt(grid, toPlane(FIT, { x: pixel.x + x, y: pixel.y + y })) !== null;
      const inside = [
        [1, 1],
        [1, -1],
        [-1, 1],
        [-1, -1],
      ].filter(isIn).length;
      return inside === 4 ? printed(grid)(pixel) : inside > 0 ? INK : margin(pixel);
    };
  const wide = { columns: 28, rows: 22 };

  it('stops the grid where the printed hexes stop', () => {
    const laid = { grid: { ...layout, ...wide }, fit: { ...FIT, x: FIT.x + 3 }, far: hexIn(21, 16) };
    expect(withoutMargin({ ...laid, picture: sheet() })).toEqual(grid);
    expect(withoutMargin({ ...laid, picture: () => PAPER })).toEqual(laid.grid);
  });

  it('tells the offset by the printed lines, when the second click was down and to the right', () => {
    const even = { ...layout, offset: 'even' };
    const laid = { grid: { ...even, ...wide }, fit: fitOf(even, spacingOf(layout, FIT)), far: hexIn(21, 15) };
    expect(hasOddOffset({ ...laid, picture: sheet() })).toBe(layout.offset === 'odd');
    const ruled = ({ x, y }) => (Math.abs(Math.round(layout.top === 'flat' ? y : x)) % 4 < 2 ? INK : PAPER);
    expect(hasOddOffset({ ...laid, picture: sheet(ruled) })).toBe(false);
  });

  it('renumbers a clicked hex for the other offset', () => {
    const other = { ...layout, offset: layout.offset === 'odd' ? 'even' : 'odd' };
    const fit = fitOf(other, spacingOf(layout, FIT));
    for (const hex of [FIRST_HEX, hexIn(2, 2), hexIn(7, 4), hexIn(8, 5)]) {
      const pixel = click(hex);
      expect(renumbered({ hex, pixel }, other).hex).toBe(nearestHex({ ...grid, ...other }, toPlane(fit, pixel)));
    }
  });

  it('turns a fit into figures and back', () => {
    const fit = fitOf(layout, spacingOf(layout, FIT));
    for (const part of Object.keys(FIT)) expect(fit[part]).toBeCloseTo(FIT[part]);
  });
});

describe('terrain proposed from colours', () => {
  const grid = { ...LAYOUTS[0], columns: 12, rows: 8 };
  const COLOURS = { water: [90, 140, 200], plains: [200, 205, 140], forest: [50, 100, 55], mountains: [95, 85, 80] };
  const truth = (hex) => Object.keys(COLOURS)[Math.floor((columnOfHex(hex) - 1) / 3)];
  const hexes = Array.from({ length: 96 }, (_, cell) => hexOfCell(grid, cell));
  // The page darkens downward, and a heavy label runs across rows 1 and 5.
  const picture = printed(grid, (hex, { x, y }) => {
    const lettered = rowOfHex(hex) % 4 === 1 && Math.abs(y - centreOf(grid, hex).y) < 0.3 && (x * 4) % 1 < 0.6;
    return lettered ? INK : COLOURS[truth(hex)].map((channel) => channel - y);
  });
  const taught = () => {
    const ground = blankGround(grid);
    for (const column of [2, 5, 8, 11]) {
      paint(ground, { layer: 'terrain', terrain: truth(hexIn(column, 1)) }, [hexIn(column, 1), hexIn(column, 2)]);
    }
    return ground;
  };
  const accepted = (ground) => {
    applyProposal(ground, proposeTerrain(ground, FIT, picture));
    return ground;
  };

  it('is right under grid lines, labels and shading', () => {
    const ground = accepted(taught());
    expect(hexes.map((hex) => terrainAt(ground, hex))).toEqual(hexes.map(truth));
    expect(proposeTerrain(ground, FIT, picture)).toEqual([]);
  });

  it('leaves what was painted by hand, even plains, and drowns no road or river', () => {
    const ground = taught();
    paint(ground, { layer: 'terrain', terrain: 'plains' }, [hexIn(9, 1)]);
    paint(ground, { layer: 'river', laid: true }, [hexIn(1, 4)]);
    accepted(ground);
    applyProposal(ground, [{ terrain: 'water', hexes: [hexIn(9, 1), hexIn(1, 4)] }]);
    expect([terrainAt(ground, hexIn(9, 1)), terrainAt(ground, hexIn(8, 7))]).toEqual(['plains', 'forest']);
    expect(ground.rivers[cellOf(grid, hexIn(1, 4))]).toBe(1);
  });

  it('leaves hexes that are off the image', () => {
    expect(proposeTerrain(taught(), FIT, () => null)).toEqual([]);
  });
});
