import { expect, it } from 'vitest';
import { BorderWar } from '../../testing/border-war';
import { GUARD, LEVY, PIKES } from '../../testing/test-war';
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

it('leads the news of a great battle with who fell', () => {
  const game = new BorderWar();
  const six = (raise) => Array.from({ length: 6 }, raise);
  const battle = game.open(
    six(() => game.ours(LEVY)),
    six(() => game.theirs(GUARD)),
  );
  game.act('battle.play', { battle, span: 'round', auto: true });
  const { news } = battleView(game.war, game.war.get(battle), game.war.all('phase'));
  const isFate = news.map((line) => /is defeated|routs|is routed/.test(line));
  expect(isFate).toContain(true);
  expect(isFate.lastIndexOf(true)).toBeLessThan(news.findIndex((line) => line.includes('attacks')));
});
