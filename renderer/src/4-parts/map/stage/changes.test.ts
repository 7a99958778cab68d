import { centreOf } from '@warledger/shared/1-core/hexes/plane';
import { blankGround, copyOfGround, setHolder } from '@warledger/shared/3-war/map/ground';
import { bareView, type MapView } from '@warledger/shared/5-papers/map/map-view';
import { hex } from '@warledger/shared/testing/mapped-war';
import { expect, test } from 'vitest';
import { boxOfMap } from '../geometry';
import { changedCentres } from './changes';
import { TileSet } from './tile-set';

const GRID = { top: 'flat', offset: 'even', columns: 40, rows: 40 } as const;
const POLITIES: MapView['polities'] = [
  { id: 'polity:1', name: 'Aldmark', colour: 'azure' },
  { id: 'polity:2', name: 'Gravemarch', colour: 'crimson' },
];

function held(...claims: [string, MapView['polities'][number]['id']][]): MapView {
  const ground = blankGround(GRID);
  for (const [name, polity] of claims) setHolder(ground, hex(name), polity);
  return { ...bareView(ground, 6), polities: POLITIES };
}

test('painting one hex touches only the tiles round it', () => {
  const before = held();
  const ground = copyOfGround(before.ground);
  ground.rivers[20 * GRID.columns + 20] = 1;
  const changed = changedCentres(before, { ...before, ground });
  expect(changed).toEqual([centreOf(GRID, hex('2121'))]);
  const tileSet = new TileSet(20, 1);
  expect(tileSet.tilesIn(boxOfMap(before))).toHaveLength(5 * 6);
  expect(tileSet.touchedBy(changed).size).toBeOneOf([1, 2, 4]);
});

test('holders that are only numbered otherwise are no change, but a new colour is', () => {
  const before = held(['0101', 'polity:1'], ['0505', 'polity:2']);
  expect(changedCentres(before, held(['0505', 'polity:2'], ['0101', 'polity:1']))).toEqual([]);
  const polities = POLITIES.with(1, { id: 'polity:2', name: 'Gravemarch', colour: 'teal' });
  expect(changedCentres(before, { ...before, polities })).toEqual([centreOf(GRID, hex('0505'))]);
});
