import { expect, it } from 'vitest';
import { BorderWar } from '../../testing/border-war';
import { LEVY, PIKES } from '../../testing/test-war';
import { battleView } from './table-view';

it.each([true, false])('shows an unknown enemy in battle as it was sighted, until it is seen (map: %s)', (mapped) => {
  const game = new BorderWar({ mapped });
  const place = game.ford;
  const levy = game.theirs({ ...LEVY, size: 'VI' }, { place });
  const battle = game.open([game.ours(PIKES, { place })], [levy], { place });
  const plant = (name, daysAgo) => game.act('sighting.add', { where: { name }, kind: 'riders', men: 100, daysAgo });
  plant('Ford', 0);
  plant('Ford', 3);
  plant('Barrow', 0);
  const enemy = () => battleView(game.war, game.war.get(battle), []).armies[1].units;
  expect(enemy()).toEqual([
    { name: 'About 1,000 foot', detail: 'Gravemarch', health: null, out: null },
    { name: 'About 100 riders', detail: '', health: null, out: null },
  ]);
  game.act('unit.set', { units: [levy], revealed: 'seen' });
  expect(enemy().map(({ name }) => name)).toEqual(['Levy']);
});
