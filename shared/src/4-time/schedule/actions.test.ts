import { describe, expect, it } from 'vitest';
import { dateOf } from '../../3-war/calendar/dates';
import { perform } from '../../6-app/registry/perform';
import { GUARD, LEVY, PIKES, TestWar } from '../../testing/test-war';

describe('advancing', () => {
  it('applies a repeated request once', () => {
    const game = new TestWar();
    game.raise(PIKES);
    game.act('time.advance', { from: 0 });
    expect(perform(game.war, 'time.advance', { from: 0 }).failure.message).toMatch(/^Time has already moved/);
    expect([game.war.day, game.treasury]).toEqual([7, 18]);
  });

  it('never passes an Upkeep in one action', () => {
    const game = new TestWar();
    expect(game.act('time.advance', { from: 0, days: 3 }).days).toBe(3);
    expect(game.act('time.advance', { from: 3, days: 70 }).days).toBe(4);
    expect(game.steps.slice(-2).map(({ label }) => label)).toEqual(['Advance 3 days', 'Close week 1']);
  });

  it('ends the same day by day as week by week', () => {
    const [daily, weekly] = [1, 7].map((stride) => {
      const game = new TestWar({ treasury: 9 });
      game.raise(GUARD, { hp: 1, cutOff: true, disease: { penalty: 0, cured: false } });
      game.raise(LEVY, { status: 'routed' });
      while (game.war.day < 28) game.days(stride);
      return [game.war.all('unit'), game.war.all('posting'), game.war.all('entry')];
    });
    expect(daily).toEqual(weekly);
  });

  it.each([0, -1, 1.5, 7001])('refuses %d days', (days) => {
    expect(perform(new TestWar().war, 'time.advance', { from: 0, days }).failure.field).toBe('days');
  });
});

describe('a day', () => {
  const hpAfter = (days, troops, state) => {
    const game = new TestWar();
    const unit = game.raise(troops, state);
    game.days(days);
    return game.war.get(unit).hp;
  };

  it.each([
    ['rest heals Unit HD', 2, PIKES, { hp: 3 }, 11],
    ['rest stops at the maximum', 4, PIKES, { hp: 3 }, 16],
    ['Unit HD ½ heals 1', 1, { ...LEVY, size: 'I' }, { hp: 1 }, 2],
    ['a day of battle is no rest', 2, PIKES, { hp: 3, fought: true }, 7],
    ['the routed rest too', 1, PIKES, { hp: 4, status: 'routed' }, 8],
    ['the destroyed do not', 1, PIKES, { hp: 0, status: 'destroyed' }, 0],
    ['the cut off heal to half', 3, PIKES, { hp: 3, cutOff: true }, 8],
    ['the cut off lose nothing', 3, PIKES, { hp: 11, cutOff: true }, 11],
    [
      'Regeneration 2 gives 1 an hour',
      1,
      { ...GUARD, abilities: [{ key: 'regeneration', value: 2 }] },
      { hp: 1, fought: true },
      25,
    ],
  ])('%s', (_, days, troops, state, hp) => {
    expect(hpAfter(days, troops, state)).toBe(hp);
  });

  it('ends Energy Drain, and each ruling on its day', () => {
    const game = new TestWar();
    const ruling = (name, until) => ({ name, figure: 'om', mode: 'add', amount: 1, until });
    const unit = game.raise(PIKES, { drained: true, rulings: [ruling('Blessing', 2), ruling('Banner', null)] });
    game.days(1);
    expect(game.war.get(unit)).toMatchObject({ drained: false, rulings: [{ name: 'Blessing' }, { name: 'Banner' }] });
    game.days(1);
    expect(game.war.get(unit).rulings).toMatchObject([{ name: 'Banner' }]);
  });
});

describe('an open battle', () => {
  it('warns before time moves, and holds its units, who are billed all the same', () => {
    const game = new TestWar({ treasury: 0 });
    const ford = game.act('place.add', { name: 'Ford' });
    const unit = game.raise({ ...PIKES, morale: 2 }, { hp: 5 });
    const march = game.act('march.begin', { units: [unit], to: ford, hexes: 4 });
    const sides = [{ units: [unit] }, { units: [game.raise(LEVY, { polity: null })] }];
    const battle = game.act('battle.plan', { name: 'The Ambush', sides });
    game.act('battle.begin', { battle, trials: 0 }, { overrule: true });
    expect(perform(game.war, 'time.advance', { from: 0 }).failure.cautions).toEqual([
      'Time passes while The Ambush is not concluded.',
    ]);
    game.closeWeek();
    expect([game.war.get(unit), game.war.get(march)]).toMatchObject([
      { status: 'active', hp: 5, arrears: 2 },
      { covered: 0 },
    ]);
    game.act('battle.discard', { battle });
    game.days(7);
    expect(game.war.get(unit).status).toBe('deserted');
  });
});

describe('the calendar', () => {
  const months = [
    { name: 'Sun', days: 10 },
    { name: 'Feast', days: 1 },
    { name: 'Moon', days: 20 },
  ];

  it("dates each day by the GM's months", () => {
    const game = new TestWar();
    game.act('calendar.set', { months, start: { year: 1203, month: 1, day: 9 } });
    expect([0, 2, 3, 22, 23].map((day) => dateOf(game.war.settings.calendar, day))).toEqual([
      '9 Sun 1203',
      '1 Feast 1203',
      '1 Moon 1203',
      '20 Moon 1203',
      '1 Sun 1204',
    ]);
  });

  it('refuses a starting date that the year does not have', () => {
    const set = (start) => perform(new TestWar().war, 'calendar.set', { months, start }).failure;
    expect(set({ year: 1, month: 2, day: 2 })).toMatchObject({ field: 'start.day', message: 'Feast has 1 day' });
    expect(set({ year: 1, month: 4, day: 1 })).toMatchObject({ field: 'start.month' });
  });
});
