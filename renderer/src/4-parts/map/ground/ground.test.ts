import { cellOf, hexOfCell } from '@warledger/shared/1-core/hexes/grid';
import { centreOf } from '@warledger/shared/1-core/hexes/plane';
import { copyOfGround } from '@warledger/shared/3-war/map/ground';
import { TERRAIN_CODE } from '@warledger/shared/3-war/map/terrain';
import { generateGround } from '@warledger/shared/3-war/map-editing/generate/generate';
import { gmMapView } from '@warledger/shared/5-papers/map/gm-map-view';
import { bareView, UNKNOWN } from '@warledger/shared/5-papers/map/map-view';
import { hex, MappedWar } from '@warledger/shared/testing/mapped-war';
import { describe, expect, test } from 'vitest';
import { boxAround, boxOfMap, gap, grown } from '../geometry';
import { riversOf } from './courses';
import { outlinesOf } from './outlines';
import { cellUnder, centreIn, cutPatch, runUnderUnknown } from './patch';

const LAYOUTS = (['flat', 'pointy'] as const).flatMap((top) =>
  (['odd', 'even'] as const).map((offset) => ({ top, offset })),
);

function patchOf(...given: ConstructorParameters<typeof MappedWar>) {
  const view = gmMapView(new MappedWar(...given).war) ?? expect.unreachable();
  return cutPatch(view, grown(boxOfMap(view), 6));
}

describe.each(LAYOUTS)('on $top tops with $offset pushed', (layout) => {
  const grid = { ...layout, columns: 20, rows: 20 };
  const view = bareView(generateGround(grid, { seed: 3, sea: 30, relief: 'hilly', climate: 'temperate' }), 6);

  test('a patch has each hex where the map has it', () => {
    view.ground.terrain.forEach((terrain, cell) => {
      const centre = centreOf(grid, hexOfCell(grid, cell));
      const patch = cutPatch(view, boxAround(centre, 2));
      const under = cellUnder(patch, centre.x, centre.y);
      expect(patch.terrain[under]).toBe(terrain);
      expect(gap(centreIn(patch, hexOfCell(patch.grid, under)), centre)).toBeCloseTo(0);
    });
  });

  test('two tiles draw a river hex alike', () => {
    const rivers = [...view.ground.rivers.keys()].filter((cell) => view.ground.rivers[cell]);
    expect(rivers.length).toBeGreaterThan(5);
    for (const { x, y } of rivers.map((cell) => centreOf(grid, hexOfCell(grid, cell)))) {
      const [one, other] = [-3, 4].map((shift) => {
        const patch = cutPatch(view, boxAround({ x: x + shift, y: y + shift }, 10));
        const courses = riversOf(patch, 4).get(cellUnder(patch, x, y)) ?? [];
        return courses.flatMap(({ points }) => points.flatMap((point) => [point.x, point.y]));
      });
      expect(one).toEqual(other?.map((value) => expect.closeTo(value, 6)));
    }
  });

  test('a lake with an island has two shores, of 18 and 6 sides', () => {
    const ground = copyOfGround(view.ground);
    const island = centreOf(grid, hex('1010'));
    ground.terrain = ground.terrain.map((_, cell) => {
      const far = gap(centreOf(grid, hexOfCell(grid, cell)), island);
      return far > 1 && far < 2 ? TERRAIN_CODE.water : TERRAIN_CODE.plains;
    });
    const patch = cutPatch(bareView(ground, 6), boxAround(island, 8));
    const shores = outlinesOf(patch, (cell) => patch.terrain[cell] === TERRAIN_CODE.water);
    expect(shores.map(({ length }) => length)).toEqual([18, 6]);
  });
});

test('a river runs unbroken from its source into the sea', () => {
  const patch = patchOf(['ppp', 'ppp', 'ppp', 'ppp', 'www'], { rivers: '0202 0203 0204' });
  const courses = [...riversOf(patch, 8).values()].flat();
  expect(courses.flatMap(({ end }) => end ?? [])).toEqual(['source', 'mouth']);
  const ends = courses.flatMap(({ points }) => [points[0], points.at(-1)].flatMap((point) => point ?? []));
  const loose = ends.filter((end) => ends.filter((other) => gap(end, other) < 1e-9).length === 1);
  expect(loose.map(({ x, y }) => patch.terrain[cellUnder(patch, x, y)])).toEqual([
    TERRAIN_CODE.plains,
    TERRAIN_CODE.water,
  ]);
});

test('three river hexes that all touch make a stream, and not a ring', () => {
  const patch = patchOf(Array(5).fill('ppppp'), { rivers: '0302 0303 0402' });
  const ends = [...riversOf(patch, 8).values()].flat().map(({ end }) => end ?? 'runs on');
  expect(ends.sort()).toEqual(['runs on', 'source', 'source']);
});

test('nothing that a view holds of an unknown hex reaches a tile, and no coast is drawn along it', () => {
  const view = gmMapView(new MappedWar(['wwp'], { rivers: '0301' }).war) ?? expect.unreachable();
  const ground = copyOfGround(view.ground);
  const cell = cellOf(ground.grid, hex('0301'));
  ground.terrain[cell] = UNKNOWN;
  ground.holders[cell] = 1;
  ground.roads[cell] = 1;
  const patch = cutPatch({ ...view, ground }, boxOfMap(view));
  runUnderUnknown(patch);
  expect(new Set([...patch.rivers, ...patch.roads, ...patch.holders])).toEqual(new Set([0]));
  expect(new Set(patch.terrain)).toEqual(new Set([TERRAIN_CODE.water]));
});
