import { expect, it } from 'vitest';
import { cellOf } from '../../1-core/hexes/grid';
import { hexIn } from '../../1-core/hexes/hex';
import { Playthrough } from '../../6-app/registry/playthrough';
import { Draft } from '../campaign/draft';
import { editGround, groundOf, storeGround } from './chunks';
import { blankGround, holderAt, setHolder, setRoad, terrainAt } from './ground';
import { TERRAIN_CODE } from './terrain';

const grid = { top: 'flat', offset: 'even', columns: 40, rows: 20 } as const;

function mapped() {
  const war = new Draft(new Playthrough({ name: 'War', polities: [{ name: 'Aldmark', treasury: 0 }] }).war);
  war.add('map', { grid, milesPerHex: 6, image: null });
  storeGround(war, blankGround(grid));
  return war;
}

it('gives back each layer as it was stored, across the edges of chunks', () => {
  const war = mapped();
  const [{ id }] = war.all('polity');
  editGround(war, (ground) => {
    ground.terrain[cellOf(grid, hexIn(40, 20))] = TERRAIN_CODE.marsh;
    ground.rivers[cellOf(grid, hexIn(17, 1))] = 1;
    setRoad(ground, hexIn(3, 16), hexIn(3, 17), true);
    setHolder(ground, hexIn(33, 17), id);
  });
  const ground = groundOf(war);
  expect([terrainAt(ground, hexIn(40, 20)), terrainAt(ground, hexIn(39, 20))]).toEqual(['marsh', 'plains']);
  expect([ground.rivers.indexOf(1), ground.rivers.lastIndexOf(1)]).toEqual([16, 16]);
  expect([hexIn(3, 16), hexIn(3, 17)].map((hex) => ground.roads[cellOf(grid, hex)])).toEqual([0b1000, 0b1]);
  expect([holderAt(ground, hexIn(33, 17)), holderAt(ground, hexIn(32, 17))]).toEqual([id, null]);
});

it('changes only the chunk that an edit touched', () => {
  const war = new Draft(mapped());
  editGround(war, (ground) => ground.rivers.set([1], cellOf(grid, hexIn(18, 1))));
  const changed = war.finish().put.filter(({ id }) => id.startsWith('chunk'));
  expect(changed).toMatchObject([{ corner: hexIn(17, 1), rivers: '.x', terrain: '' }]);
});
