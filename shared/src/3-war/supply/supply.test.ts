import { expect, it } from 'vitest';
import { hexes, MappedWar } from '../../testing/mapped-war';
import { isCutOff, supplyOf } from './supply';

/** One column of hexes, with the Keep in the first. */
function province(letters, features = {}) {
  const game = new MappedWar([...letters], features);
  const keep = game.town('Keep', game.home, '0101');
  const supply = (unit) => {
    const found = supplyOf(game.war, game.war.get(unit));
    expect(isCutOff(game.war, game.war.get(unit))).toBe(found.cutOff);
    return found;
  };
  const foeAt = (at) => game.unit('Ghouls', at, 1, { polity: game.foe });
  return { game, keep, supply, foeAt };
}

it('reaches as far as a cost of exactly 12, counted from the unit', () => {
  // From 0110 the way enters nine hills at 4/3. The mountains that it stands in cost nothing.
  const { game, supply } = province('hhhhhhhhhmp');
  expect(supply(game.unit('Near', '0110'))).toMatchObject({ cutOff: false, source: { name: 'Keep' } });
  expect(supply(game.unit('Far', '0111')).why).toMatch(/^No route that costs it 12 or less/);
  expect(supply(game.unit('Griffons', '0111', 1, {}, 'flight')).cutOff).toBe(false);
});

it.each([
  ['on the way', '0102', true],
  ['in the settlement', '0101', true],
  ['in its own hex', '0103', false],
  ['behind it', '0104', false],
])('with a hostile unit %s', (_, at, cutOff) => {
  const { game, supply, foeAt } = province('pppp');
  foeAt(at);
  const expected = cutOff
    ? { cutOff, why: expect.stringMatching(/^Hostile units/) }
    : { line: hexes('0103 0102 0101') };
  expect(supply(game.unit('Spears', '0103'))).toMatchObject(expected);
});

it('is not blocked for a unit in the settlement itself, nor by a hostile town that is empty', () => {
  const { game, supply, foeAt } = province('ppp');
  game.town('Barrow', game.foe, '0102');
  expect(supply(game.unit('Spears', '0103')).cutOff).toBe(false);
  foeAt('0101');
  expect(supply(game.unit('Guard', '0101')).cutOff).toBe(false);
});

it('comes from an ally, and is not needed by a polity with no settlement on the map', () => {
  const { game, supply, foeAt } = province('pwpp');
  const spears = game.unit('Spears', '0103');
  expect([supply(foeAt('0103')).cutOff, supply(spears).cutOff]).toEqual([false, true]);
  game.town('Barrow', game.foe, '0104');
  game.act('polity.edit', { polity: game.foe, allies: [game.home] });
  expect(supply(spears).source.name).toBe('Barrow');
});

it('does not come from a besieged place, nor reach those inside it', () => {
  const { game, keep, supply, foeAt } = province('ppp');
  foeAt('0101');
  const [guard, spears] = [game.unit('Guard', '0101', 1, { besieged: { hunger: 0 } }), game.unit('Spears', '0102')];
  game.arrange('Besiege', (war) =>
    war.add('siege', { place: keep, by: game.foe, since: 0, eaten: 0, ruled: 0, offered: false }),
  );
  expect(supply(spears).why).toBe('Every friendly settlement in range is besieged.');
  game.town('Ford', game.home, '0103');
  expect([supply(spears).cutOff, supply(guard).why]).toEqual([false, 'It is besieged in Keep.']);
});

it('lets a unit heal to half without it, and the GM can rule either way', () => {
  const { game } = province('pwp');
  const units = [
    game.unit('Home', '0101', 1, { hp: 1 }),
    game.unit('Away', '0103', 1, { hp: 1 }),
    game.unit('Marked', '0101', 1, { hp: 1 }),
    game.unit('Smugglers', '0103', 1, { hp: 1 }),
  ];
  game.act('unit.set', { units: [units[2]], cutOff: true });
  game.act('unit.set', { units: [units[3]], supplied: true });
  game.days(7);
  expect(units.map((id) => game.war.get(id).hp)).toEqual([8, 4, 4, 8]);
});
