import { describe, expect, it } from 'vitest';
import { cellOf, hexOfCell, neighbours } from '../../../1-core/hexes/grid';
import { LAYOUTS } from '../../../testing/layouts';
import { TERRAIN_CODE } from '../../map/terrain';
import { drainageOf } from './drainage';
import { generateGround } from './generate';
import { recipeSchema } from './recipe';

const GRID = { ...LAYOUTS[0], columns: 40, rows: 25 };
const land = (recipe, grid = GRID) => generateGround(grid, recipeSchema.parse(recipe));
const cellsOf = ({ terrain }, kind) => [...terrain.keys()].filter((cell) => terrain[cell] === TERRAIN_CODE[kind]);
const beside = ({ grid }, cell) => neighbours(grid, hexOfCell(grid, cell)).map((hex) => cellOf(grid, hex));

describe('generated terrain', () => {
  it('is the same for one seed, and differs for another', () => {
    expect(land({ seed: 7 })).toEqual(land({ seed: 7 }));
    expect(land({ seed: 7 }).terrain).not.toEqual(land({ seed: 8 }).terrain);
  });

  it.each([0, 30, 80])('has the %i hundredths of sea that were asked for', (sea) => {
    expect(cellsOf(land({ seed: 3, sea }), 'water')).toHaveLength(sea * 10);
  });

  it('follows the climate and the relief', () => {
    const count = (recipe, kind) => cellsOf(land({ seed: 3, ...recipe }), kind).length;
    expect([count({}, 'desert'), count({}, 'jungle')]).toEqual([0, 0]);
    expect(count({ climate: 'dry' }, 'desert')).toBeGreaterThan(count({ climate: 'dry' }, 'forest'));
    expect(count({ climate: 'tropical' }, 'jungle')).toBeGreaterThan(100);
    expect(count({ relief: 'mountainous' }, 'mountains')).toBeGreaterThan(5 * count({ relief: 'low' }, 'mountains'));
  });

  it.each(LAYOUTS)('has ranges, and rivers that all reach the sea, with $top tops and $offset offset', (layout) => {
    for (let seed = 1; seed <= 5; seed++) {
      const ground = land({ seed }, { ...GRID, ...layout });
      const peaks = cellsOf(ground, 'mountains');
      const inRanges = peaks.filter((cell) => beside(ground, cell).some((next) => peaks.includes(next)));
      expect(inRanges.length).toBeGreaterThan(0.85 * peaks.length);

      const water = cellsOf(ground, 'water');
      const reached = new Set(water.filter((cell) => beside(ground, cell).length < 6));
      for (const cell of reached) {
        for (const next of beside(ground, cell)) if (ground.rivers[next] || water.includes(next)) reached.add(next);
      }
      const rivers = [...ground.rivers.keys()].filter((cell) => ground.rivers[cell]);
      expect(rivers.length).toBeGreaterThan(10);
      expect(rivers.filter((cell) => !reached.has(cell) || water.includes(cell))).toEqual([]);
    }
  });

  it('fits the smallest grid', () => {
    expect(land({ seed: 1, sea: 0 }, { ...GRID, columns: 1, rows: 1 }).terrain).toHaveLength(1);
  });
});

it('drains a hollow over its lowest rim', () => {
  const row = [[1], [0, 2], [1, 3], [2, 4], [3]];
  const { downstream, flow } = drainageOf(row, Float64Array.of(0, 3, 1, 5, 0), [0, 4]);
  expect([...downstream]).toEqual([-1, 0, 1, 4, -1]);
  expect([...flow]).toEqual([3, 2, 1, 1, 2]);
});
