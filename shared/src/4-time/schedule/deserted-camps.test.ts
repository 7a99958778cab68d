import { describe, expect, it } from 'vitest';
import { perform } from '../../6-app/registry/perform';
import { PIKES, TestWar } from '../../testing/test-war';

function encamped() {
  const game = new TestWar({ income: 10 });
  const keep = game.act('place.add', { name: 'Keep', polity: game.home });
  const ford = game.act('place.add', { name: 'Ford' });
  const units = [game.raise(PIKES, { place: keep })];
  const march = game.act('march.begin', { units, to: ford, hexes: 16 });
  game.days(2);
  game.act('march.halt', { march });
  const names = () => game.war.all('place').map(({ name }) => name);
  return { game, keep, ford, units, names, camp: game.war.get(units[0]).place };
}

describe('a camp on the road', () => {
  it('lasts while a column is in it or could turn back to it, and no longer', () => {
    const { game, ford, units, names } = encamped();
    game.days(1);
    game.act('march.begin', { units, to: ford });
    game.days(1);
    expect(names()).toEqual(['Keep', 'Ford', '8 hexes from Ford']);
    game.days(1);
    expect(names()).toEqual(['Keep', 'Ford']);
  });

  it.each([
    ['renamed', (game, place) => game.act('place.edit', { place, name: 'Crow Hill' })],
    ['written about', (game, place) => game.act('note.add', { text: 'Buried gold', about: [place] })],
    ['built in', (game, place) => game.act('place.build', { place, building: 'city-wall', free: true })],
  ])('stays once the GM has %s it', (_, use) => {
    const { game, keep, units, camp } = encamped();
    use(game, camp);
    game.act('unit.set', { units, place: keep });
    game.days(1);
    expect(game.war.find(camp)).toBeDefined();
  });

  it('goes on the day after its units are stationed elsewhere', () => {
    const { game, keep, units, names } = encamped();
    expect(perform(game.war, 'unit.set', { units, place: keep }).value.label).toBe('Station Pikes at Keep');
    game.act('unit.set', { units, place: keep });
    game.days(1);
    expect(names()).toEqual(['Keep', 'Ford']);
  });
});
