import { describe, expect, it } from 'vitest';
import { conditionsOf } from '../../3-war/army/conditions';
import { unitFigures } from '../../3-war/forces/unit-figures';
import { perform } from '../../6-app/registry/perform';
import { GUARD, LEVY, PIKES, TestWar } from '../../testing/test-war';

const morale = (game, id) => unitFigures(game.war, game.war.get(id)).morale.value;
const lastWeek = (game, polity = game.home) =>
  game.war
    .all('posting')
    .findLast((posting) => posting.polity === polity)
    .lines.map(({ category, label, amount }) => [category, label, amount]);
const TAXES = 'Aldmark: Economy check for taxes';
const HEALING = 'Aldmark: Loyalty check for healing';

describe('the bill', () => {
  it('charges each resource once, and names the causes', () => {
    const game = new TestWar();
    game.raise({ ...PIKES, resources: [{ key: 'improved-weapons' }, { key: 'ranged-weapons' }] });
    game.closeWeek();
    expect(game.treasury).toBe(16);
    expect(game.ledger().at(-1).causes.slice(1)).toEqual([
      ['Improved Weapons', 1, 'gear:improved-weapons'],
      ['Ranged Weapons', 1, 'gear:ranged-weapons'],
    ]);
  });

  it('is one posting, dated the last day of its week, with income first', () => {
    const game = new TestWar({ treasury: 0 });
    const recurring = [
      { label: 'Garrison', amount: -3 },
      { label: 'Tolls', amount: 6 },
    ];
    game.act('polity.setIncome', { polity: game.home, recurring });
    game.raise(PIKES);
    game.closeWeek();
    expect(lastWeek(game)).toEqual([
      ['income', 'Tolls', 6],
      ['expense', 'Garrison', -3],
      ['consumption', 'Pikes', -2],
    ]);
    expect(game.war.all('posting').filter(({ upkeep }) => upkeep)).toMatchObject([
      { polity: game.home, day: 6, balance: 1 },
      { polity: game.foe, day: 6, balance: 0 },
    ]);
  });

  it('passes over former units and those with no polity', () => {
    const game = new TestWar();
    for (const status of ['destroyed', 'disbanded', 'deserted']) game.raise(PIKES, { status });
    const free = game.raise(PIKES, { polity: null });
    game.closeWeek();
    expect([game.treasury, game.war.get(free).arrears]).toEqual([20, 0]);
  });

  it('bills potions at the next Upkeep alone', () => {
    const game = new TestWar();
    game.raise({ ...PIKES, resources: [{ key: 'healing-potions' }] }, { potionsDrunk: 2 });
    game.closeWeek();
    expect(game.treasury).toBe(20 - 2 - 6);
    game.closeWeek();
    expect(game.treasury).toBe(10);
  });

  it('halves for Live off the Land, then takes 1 for Cannibalize, for that week', () => {
    const game = new TestWar();
    game.forage(game.raise({ ...GUARD, abilities: [{ key: 'cannibalize' }] }, { fed: true }));
    game.closeWeek();
    expect(game.treasury).toBe(19);
    game.closeWeek();
    expect(game.treasury).toBe(14);
  });

  it('lets a huge unit forage until it has eaten the land bare', () => {
    const game = new TestWar();
    const unit = game.raise(GUARD);
    game.forage(unit);
    const answers = [{ key: 'Guard: weeks until the land is eaten bare', total: 2 }];
    game.act('upkeep.limitForage', { unit }, { typed: { answers } });
    for (let week = 0; week < 3; week++) game.closeWeek({}, { keepForaging: true });
    expect(game.treasury).toBe(20 - 2 - 2 - 5);
    expect(perform(game.war, 'unit.set', { units: [unit], livingOffTheLand: true }).failure.kind).toBe('caution');
  });

  it('counts a ruling that lasts to the end of the week', () => {
    const game = new TestWar();
    game.raise(PIKES, { rulings: [{ name: 'Famine', figure: 'consumption', mode: 'add', amount: 3, until: 7 }] });
    game.days(14);
    expect(game.treasury).toBe(20 - 5 - 2);
  });
});

describe('income', () => {
  it.each([
    [13, 7],
    [12, 0],
    [20, 9],
  ])('takes a third of a passed Economy check, less Unrest: a %i brings %i BP', (die, taxes) => {
    const game = new TestWar({ economy: 11, unrest: 2, controlDc: 22 });
    game.act('polity.setIncome', { polity: game.home, taxes: true });
    game.closeWeek({ [TAXES]: die });
    expect(game.treasury).toBe(20 + taxes);
  });

  it('pays tribute out of the tribute received that week', () => {
    const game = new TestWar({ treasury: 0 }, 1, 10);
    const overlord = game.act('polity.found', { name: 'Highcrown', treasury: 0 });
    game.act('polity.setIncome', { polity: game.home, tributes: [{ to: overlord, amount: 10 }] });
    game.act('polity.setIncome', { polity: game.foe, tributes: [{ to: game.home, amount: 10 }] });
    game.closeWeek();
    expect(
      game
        .ledger()
        .slice(1)
        .map(({ label, balance, unpaid }) => [label, balance, unpaid]),
    ).toEqual([
      ['From Gravemarch', 10, undefined],
      ['To Highcrown', 0, undefined],
    ]);
    expect(game.war.get(overlord).treasury).toBe(10);
  });

  it('renews no foraging for a unit whose commander is gone', () => {
    const game = new TestWar();
    const unit = game.raise(PIKES, { livingOffTheLand: true });
    game.closeWeek({}, { keepForaging: true });
    expect([game.treasury, game.war.get(unit).livingOffTheLand]).toEqual([18, false]);
  });

  it('names a few of those who leave, and counts the rest', () => {
    const game = new TestWar({ treasury: 0 });
    for (let number = 1; number <= 9; number++) game.raise({ ...LEVY, name: `Levy ${number}`, morale: 2 });
    expect(game.act('time.advance', { from: 0 }).decisions).toEqual([
      'Aldmark loses Levy 1, Levy 2 and 7 other units.',
    ]);
  });

  it('posts weekly tribute in both ledgers, and only as much as the giver has', () => {
    const game = new TestWar();
    game.act('polity.setIncome', { polity: game.home, tributes: [{ to: game.foe, amount: 12 }] });
    game.raise(PIKES, { polity: game.foe });
    game.days(14);
    expect(game.ledger().slice(1)).toMatchObject([{ amount: -12 }, { amount: -8, unpaid: 4, balance: 0 }]);
    expect(game.war.get(game.foe).treasury).toBe(20 - 4);
  });
});

describe('a short treasury', () => {
  it('skips a unit that it cannot pay whole, and tries the next', () => {
    const game = new TestWar({ treasury: 4 });
    const units = [GUARD, PIKES, PIKES, LEVY].map((troops) => game.raise(troops));
    game.closeWeek();
    expect(units.map((id) => game.war.get(id).arrears)).toEqual([5, 0, 0, 1]);
    expect(units.map((id) => morale(game, id))).toEqual([10, 12, 12, 10]);
    expect(game.treasury).toBe(0);
  });

  it('follows the pay order, then the roster', () => {
    const game = new TestWar({ treasury: 3 });
    const [first, second, levy] = [PIKES, PIKES, LEVY].map((troops) => game.raise(troops));
    game.act('polity.setPayOrder', { polity: game.home, units: [second] });
    game.closeWeek();
    expect([first, second, levy].map((id) => game.war.get(id).arrears)).toEqual([2, 0, 0]);
  });

  it('pays everyone for the week before any arrears, and those whole or not at all', () => {
    const game = new TestWar({ treasury: 6 });
    const pikes = game.raise(PIKES, { arrears: 4, unpaidWeeks: 2 });
    const levy = game.raise(LEVY, { arrears: 2, unpaidWeeks: 2 });
    game.closeWeek();
    expect(lastWeek(game)).toEqual([
      ['consumption', 'Pikes', -2],
      ['consumption', 'Levy', -1],
      ['arrears', 'Levy', -2],
    ]);
    expect([game.treasury, morale(game, pikes), morale(game, levy)]).toEqual([1, 8, 12]);
  });

  it('can clear arrears in mid-week', () => {
    const game = new TestWar();
    const unit = game.raise(PIKES, { arrears: 6, unpaidWeeks: 3 });
    game.act('upkeep.payArrears', { unit });
    expect([game.treasury, morale(game, unit)]).toEqual([14, 12]);
    expect(perform(game.war, 'upkeep.payArrears', { unit }).failure.message).toBe('Pikes is owed nothing');
  });
});

describe('spent Morale', () => {
  it('makes regulars desert in their sixth unpaid week, at no cost to the polity', () => {
    const game = new TestWar({ treasury: 0 });
    const unit = game.raise(PIKES);
    game.days(35);
    expect([game.war.get(unit).status, morale(game, unit)]).toEqual(['active', 2]);
    game.days(21);
    expect(game.war.get(unit)).toMatchObject({ status: 'deserted', arrears: 12 });
    expect(game.war.get(game.home)).toMatchObject({ economy: 10, loyalty: 10, stability: 10 });
  });

  it('turns a Chaotic unit into rebels, who stay where they are and leave their commander', () => {
    const game = new TestWar({ treasury: 0 });
    const place = game.act('place.add', { name: 'Ford' });
    const unit = game.raise({ ...PIKES, morale: 2, alignment: 'Chaotic Good' }, { place });
    game.act('commander.create', { polity: game.home, name: 'Orrin', level: 3, leadership: 10, unit });
    game.closeWeek();
    expect(game.war.get(unit)).toMatchObject({ status: 'rebelled', polity: null, commander: null, place });
    expect(conditionsOf(game.war, game.war.get(unit)).map(({ name }) => name)).toEqual(['Rebels']);
  });

  it('is judged after arrears are paid', () => {
    const game = new TestWar();
    const unit = game.raise({ ...PIKES, morale: 4 }, { arrears: 4, unpaidWeeks: 2 });
    game.closeWeek();
    expect(game.war.get(unit).status).toBe('active');
  });

  it('keeps a Mindless unit until the GM lets it go', () => {
    const game = new TestWar({ treasury: 0 });
    const unit = game.raise({ ...PIKES, morale: 2, abilities: [{ key: 'mindless' }] });
    game.days(21);
    expect(game.war.get(unit)).toMatchObject({ status: 'active', arrears: 6 });
    game.closeWeek({}, { release: [unit] });
    expect(game.war.get(unit).status).toBe('deserted');
  });
});

describe('the checks', () => {
  it('are rolled in order: taxes, routed units, healing, cures', () => {
    const game = new TestWar();
    game.act('polity.setIncome', { polity: game.home, taxes: true });
    game.days(6);
    game.raise(PIKES, { disease: { penalty: 0, cured: false }, hp: 1 });
    game.raise(LEVY, { status: 'routed' });
    expect(perform(game.war, 'time.advance', { from: 6 }).value.rolls.map(({ label }) => label)).toEqual([
      TAXES,
      'Aldmark: Loyalty check to rally Levy',
      HEALING,
      'Aldmark: Stability check to cure Pikes',
    ]);
  });

  it('give a routed unit one Loyalty check a week, and still charge for it', () => {
    const game = new TestWar();
    const unit = game.raise(LEVY, { status: 'routed' });
    game.closeWeek({ 'Aldmark: Loyalty check to rally Levy': 9 });
    expect([game.war.get(unit).status, game.treasury]).toEqual(['routed', 19]);
    game.closeWeek({ 'Aldmark: Loyalty check to rally Levy': 10 });
    expect(game.war.get(unit).status).toBe('active');
  });

  it('roll nothing for a unit that has just deserted', () => {
    const game = new TestWar({ treasury: 0 });
    game.raise({ ...LEVY, morale: 2 }, { status: 'routed' });
    expect(perform(game.war, 'time.advance', { from: 0 }).value.rolls).toEqual([]);
  });

  it.each([
    [10, [5, 3]],
    [9, [1, 1]],
  ])('heal every unit by its Unit HD on one check: a %i leaves %j hp', (die, hp) => {
    const game = new TestWar();
    game.days(6);
    const units = [PIKES, LEVY].map((troops) => game.raise(troops, { hp: 1, fought: true }));
    game.closeWeek({ [HEALING]: die });
    expect(units.map((id) => game.war.get(id).hp)).toEqual(hp);
  });

  it('take the disease penalty off the cure, after which it fades by the day', () => {
    const game = new TestWar({ stability: 20 });
    const unit = game.raise(PIKES, { disease: { penalty: 0, cured: false } });
    // Infected on the first day, it is at −6 on the seventh and at −13 a week later.
    game.closeWeek({ 'Aldmark: Stability check to cure Pikes': 5 });
    expect(game.war.get(unit).disease).toEqual({ penalty: 7, cured: false });
    game.closeWeek({ 'Aldmark: Stability check to cure Pikes': 13 });
    expect(game.war.get(unit).disease).toEqual({ penalty: 12, cured: true });
    game.days(11);
    expect(game.war.get(unit).disease).toEqual({ penalty: 1, cured: true });
    game.days(1);
    expect(game.war.get(unit).disease).toBeNull();
  });

  it('are left to the GM for a unit with no polity', () => {
    const game = new TestWar();
    const unit = game.raise(LEVY, { polity: null, status: 'routed', disease: { penalty: 0, cured: false } });
    game.closeWeek();
    game.act('upkeep.rally', { unit });
    game.act('upkeep.cure', { unit });
    expect(game.war.get(unit)).toMatchObject({ status: 'active', disease: { penalty: 7, cured: true } });
  });
});

describe('a long war', () => {
  it('writes the same few records for a quiet week, however late and however large the army', () => {
    const game = new TestWar({ income: 1000 });
    for (let unit = 0; unit < 200; unit++) game.raise(PIKES);
    game.closeWeek();
    const first = game.steps.at(-1).change;
    game.days(7 * 20);
    const last = game.steps.at(-1).change;
    expect(last.put.map(({ id }) => id.split(':')[0]).sort()).toEqual([
      'census',
      'clock',
      'polity',
      'posting',
      'posting',
    ]);
    expect(JSON.stringify(last).length).toBeLessThan(JSON.stringify(first).length + 50);
    expect(JSON.stringify(last).length / 200).toBeLessThan(90);
  });
});
