import { describe, expect, it } from 'vitest';
import { Kingdom, ORSA } from '../../testing/kingdom';
import { typed } from '../../testing/table';
import { SPEARS } from '../../testing/test-war';

const passDay = (game, dice) =>
  game.act(
    'time.advance',
    { from: game.war.day, days: 1, defaults: true },
    { typed: { ...typed(dice).typed, ask: true } },
  );

function bereaved(troops = {}, muster = {}, game = new Kingdom()) {
  const unit = game.ours({ ...SPEARS, ...troops }, { leader: ORSA, ...muster });
  game.act('commander.retire', { commander: game.war.get(unit).commander, dead: true });
  return { game, unit, units: [unit] };
}

describe('an unpaid army', () => {
  it('loses 2 Morale once, and deserts only at −5, however Chaotic', () => {
    const game = new Kingdom();
    game.act('treasury.correct', { polity: game.home, label: 'Theft', amount: -500 });
    const [steady, shaky] = [-2, -3].map((morale) => game.ours({ ...SPEARS, morale, alignment: 'Chaotic Evil' }));
    game.days(28);
    expect(game.war.get(steady)).toMatchObject({ status: 'active', arrears: 8 });
    expect(game.figures(steady).morale).toBe(-4);
    expect(game.war.get(shaky).status).toBe('deserted');
  });
});

describe('an army that has lost its commander', () => {
  it('loses 1 Morale a week until it deserts, unlike one that never had one', () => {
    const { game, unit } = bereaved();
    const other = game.ours(SPEARS);
    game.days(28);
    expect(game.war.get(unit)).toMatchObject({ morale: -4, status: 'active' });
    game.days(7);
    expect([game.war.get(unit).status, game.war.get(other).morale]).toEqual(['deserted', 0]);
  });

  it('holds while it is paid double, or once a soldier is promoted', () => {
    const { game, unit, units } = bereaved();
    game.act('commander.payDouble', { units, paidDouble: true });
    expect(game.costs(2)).toEqual([4, 4]);
    game.act('commander.promoteFromRanks', { units });
    expect(game.costs(2)).toEqual([2, 2]);
    expect(game.war.get(unit).morale).toBe(0);
  });

  it('loses it by the month in reserve', () => {
    const game = new Kingdom();
    const { unit, units } = bereaved({}, { place: game.town({ barracks: 1 }) }, game);
    game.act('unit.setReserve', { units, inReserve: true });
    game.days(63);
    expect(game.war.get(unit).morale).toBe(-2);
  });
});

describe('recovery', () => {
  const CHECK = 'Aldmark: Loyalty check to heal Spears';

  it('is its ACR a day, and as much again on that day’s Loyalty check', () => {
    const game = new Kingdom();
    const unit = game.raise(SPEARS, { hp: 1 });
    passDay(game, { [CHECK]: 9 });
    expect(game.war.get(unit).hp).toBe(5);
    passDay(game, { [CHECK]: 10 });
    expect(game.war.get(unit).hp).toBe(13);
  });

  it('rolls nothing when the check is switched off, nor at the Upkeep', () => {
    const game = new Kingdom();
    const unit = game.raise({ ...SPEARS, cr: 1, asPrinted: { hp: 15 } }, { hp: 1 });
    game.act('campaign.setHealingChecks', { on: false });
    game.closeWeek();
    expect(game.war.get(unit).hp).toBe(8);
  });

  it('rallies a routed army once in a kingdom’s turn', () => {
    const game = new Kingdom();
    const unit = game.raise(SPEARS, { status: 'routed' });
    for (let week = 1; week < 5; week++) game.closeWeek();
    game.closeWeek({ 'Aldmark: Loyalty check to rally Spears': 10 });
    expect(game.war.get(unit).status).toBe('active');
  });
});

it('living off the land halves Consumption and Speed', () => {
  const game = new Kingdom();
  const unit = game.ours({ ...SPEARS, cr: 8 }, { leader: { ...ORSA, boons: ['live-off-the-land'] } });
  game.act('unit.set', { units: [unit], livingOffTheLand: true });
  expect(game.figures(unit).speed).toBe(1);
  expect(game.costs(2)).toEqual([2, 4]);
});
