import { describe, expect, it } from 'vitest';
import { perform } from '../../6-app/registry/perform';
import { GUARD, LEVY, PIKES, TestWar } from '../../testing/test-war';
import { outlookOf, outlooksOf } from './outlook';
import { previewUpkeep, troubleAhead } from './preview';
import { prospectsOf } from './prospect';

describe('the outlook', () => {
  it('agrees with the ledger after four weeks, a destroyed unit notwithstanding', () => {
    const game = new TestWar();
    game.raise(PIKES);
    game.raise(LEVY);
    game.raise(PIKES, { status: 'destroyed' });
    expect(outlookOf(game.war, game.home, { weeks: 4 }).balances).toEqual([17, 14, 11, 8]);
    game.days(28);
    expect([game.treasury, game.ledger().at(-1).balance]).toEqual([8, 8]);
  });

  it('names the week that the treasury runs dry, and the week that each unit leaves', () => {
    // Six weeks cost 18 BP. The last 2 pay Pikes in week 7, so Levy go unpaid from week 7 and Pikes from week 8.
    const game = new TestWar();
    game.raise({ ...PIKES, alignment: 'Chaotic Evil' });
    game.raise({ ...LEVY, morale: 9 });
    const { dryWeek, leaving } = outlookOf(game.war, game.home);
    expect(dryWeek).toBe(7);
    expect([...leaving.values()].map(({ unit, week, departure }) => [unit.name, week, departure])).toEqual([
      ['Levy', 11, 'deserts'],
      ['Pikes', 13, 'rebels'],
    ]);
  });

  it('shows how a purchase would move the dry week', () => {
    const game = new TestWar();
    const unit = game.raise(PIKES);
    const { after } = perform(game.war, 'unit.buy', { units: [unit], resource: { key: 'ranged-weapons' } }).value;
    expect([game.war, after].map((war) => outlookOf(war, game.home).dryWeek)).toEqual([11, 7]);
  });

  it('counts potions and foraging for this week alone, unless the foraging is kept up', () => {
    const game = new TestWar({ treasury: 30 });
    game.forage(game.raise(GUARD));
    game.raise({ ...LEVY, resources: [{ key: 'healing-potions' }] }, { potionsDrunk: 1 });
    expect(outlookOf(game.war, game.home, { weeks: 3 }).balances).toEqual([24, 18, 12]);
    expect(outlookOf(game.war, game.home, { weeks: 3, keepForaging: true }).balances).toEqual([24, 21, 18]);
  });

  it('reckons taxes at their average, or at nothing', () => {
    // Totals of 20 to 30 pass, for 6 + 3 × (7 + 8 + 9) + 10 = 88 BP over the twenty faces.
    const game = new TestWar();
    game.act('polity.setIncome', { polity: game.home, taxes: true });
    game.raise(GUARD);
    expect(outlookOf(game.war, game.home)).toMatchObject({
      income: { value: 4 },
      consumption: { value: 5 },
      dryWeek: 21,
    });
    expect(outlookOf(game.war, game.home, { taxes: 'none' }).dryWeek).toBe(5);
  });

  it.each([
    [2, null],
    [3, 4],
  ])('says when arrears of 4 BP clear: on an income of %i, in week %s', (income, clearWeek) => {
    const game = new TestWar({ treasury: 0, income });
    game.raise(PIKES, { arrears: 4, unpaidWeeks: 2 });
    expect(outlookOf(game.war, game.home)).toMatchObject({ dryWeek: null, arrears: 4, clearWeek });
  });

  it('sees past the most that a treasury can hold', () => {
    const game = new TestWar({ treasury: 1e9, income: 1 });
    expect(outlookOf(game.war, game.home).balances.at(-1)).toBe(1e9 + 520);
  });

  it('finds no dry week while income covers the army', () => {
    const game = new TestWar({ treasury: 0, income: 2 });
    game.raise(PIKES);
    expect(outlookOf(game.war, game.home)).toMatchObject({ dryWeek: null, leaving: new Map() });
  });
});

describe('the prospect', () => {
  it.each([
    [0, 0, 'Without taxes, runs dry this week'],
    [2, 0, 'Without taxes, runs dry next week'],
    [100, 0, 'Average taxes cover its costs'],
    [0, 2, 'Income covers its costs'],
  ])('of a taxed polity with %i BP and an income of %i is "%s"', (treasury, income, headline) => {
    const game = new TestWar({ treasury, income });
    game.act('polity.setIncome', { polity: game.home, taxes: true });
    game.raise(PIKES);
    expect(prospectsOf(game.war, outlooksOf(game.war)).get(game.home).headline).toBe(headline);
  });
});

describe('the preview', () => {
  it('gives the chance of pay that hangs on the tax roll', () => {
    // A 10 or better brings 6 BP or more, and an 11 or better 7 or more.
    const game = new TestWar({ treasury: 0 });
    game.act('polity.setIncome', { polity: game.home, taxes: true });
    game.raise(GUARD);
    game.raise(PIKES);
    const [preview] = previewUpkeep(game.war);
    expect(preview.payments.map(({ chanceOfPay }) => chanceOfPay)).toEqual([0.55, 0.5]);
    expect(preview.range).toEqual([0, 3]);
    expect(troubleAhead(game.war)).toEqual(['Aldmark needs its taxes to pay Guard and Pikes.']);
  });

  it('sees that good taxes can cost a cheap unit its pay', () => {
    // With no taxes the 2 BP pay Pikes. A 10 to 13 makes 8 or 9 BP, of which the Guard ahead of them takes 8.
    const game = new TestWar({ treasury: 2 });
    game.act('polity.setIncome', { polity: game.home, taxes: true });
    game.raise({ ...GUARD, hd: 10 });
    game.raise({ ...PIKES, morale: 2 });
    expect(previewUpkeep(game.war)[0].payments[1]).toMatchObject({
      outcome: 'paid',
      chanceOfPay: 0.8,
      departure: 'deserts',
    });
  });

  it('allows for the rest that comes before the healing check', () => {
    const game = new TestWar();
    game.raise(PIKES, { hp: 1 });
    expect(previewUpkeep(game.war)[0].checks.hurt).toEqual([]);
    game.days(6);
    game.raise(LEVY, { hp: 1 });
    expect(previewUpkeep(game.war)[0].checks.hurt).toMatchObject([{ name: 'Levy' }]);
  });

  it('stops a run of weeks before the first missed pay and before a desertion, and not between', () => {
    const game = new TestWar({ treasury: 2 });
    game.raise({ ...PIKES, morale: 6 });
    const warnings = [1, 2, 3, 4, 5].map(() => {
      const trouble = troubleAhead(game.war);
      game.closeWeek();
      return trouble;
    });
    expect(warnings).toEqual([[], ['Aldmark cannot pay Pikes.'], [], ['Aldmark stands to lose Pikes.'], []]);
  });
});
