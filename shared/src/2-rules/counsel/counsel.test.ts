import { describe, expect, it } from 'vitest';
import { readScenario, scenarioFrom } from '../../5-papers/scenarios/read-scenario';
import { writeScenario } from '../../5-papers/scenarios/write-scenario';
import { beginBattle } from '../engine/begin';
import { orderFaults } from '../engine/legality';
import { forecast } from '../forecast/forecaster';
import { resized, studyBalance } from './balance';
import { compare } from './compare';
import { imagine, keptApart, scenarioOf } from './imagined';
import { studyOdds } from './odds';
import { adviceFor, studyOrders } from './orders';
import { purchasesFor, studyPurchases } from './purchases';

function finish(study) {
  for (;;) {
    const step = study.next();
    if (step.done) return step.value;
  }
}

const cohort = (name, more = {}) => ({ name, size: 'V', hd: 2, ac: 14, ...more });
const battle = (ours, theirs, more = {}) => scenarioFrom({ sides: [{ units: ours }, { units: theirs }], ...more });
const FIXED = { orders: 'fixed', rules: { routChecks: 'off' } };

it('refines the odds toward the same answer as one run', () => {
  const { state, plan } = battle([cohort('Red')], [cohort('Blue')]);
  const study = studyOdds({ state, plan, trials: 1000 });
  const early = study.next().value.answer();
  expect(early.trials).toBeLessThan(1000);
  expect(early.wins[0] + early.wins[1] + early.draws).toBe(early.trials);
  expect(finish(study)).toEqual(forecast(state, plan, { trials: 1000 }));
});

it('compares on the same dice, so a variant that changes nothing gains exactly nothing', () => {
  const base = battle([cohort('Red')], [cohort('Blue')]);
  const { options, chance } = finish(compare(base, [{ ...base, option: {} }], 0, 1000, ({ gain }) => gain));
  expect(options).toEqual([{ chance, gain: 0, margin: 0 }]);
});

it('weighs a variant alike among a few and among too many to keep set up', () => {
  const base = battle([cohort('Red')], [cohort('Blue')]);
  const armoured = { ...battle([cohort('Red', { ac: 17 })], [cohort('Blue')]), option: {} };
  const last = (count) => finish(compare(base, Array(count).fill(armoured), 0, 70, ({ gain }) => gain)).options.at(-1);
  expect(last(1).gain).toBeGreaterThan(0);
  expect(last(2001)).toEqual(last(1));
});

describe('counsel on orders', () => {
  it('finds the exact odds of Reckless against a Defensive cohort', () => {
    const base = battle([cohort('Red')], [cohort('Blue', { strategy: 'Defensive' })], FIXED);
    const { options } = finish(studyOrders({ ...base, side: 0 }));
    const reckless = options.find(({ what }) => what === 'Standard tactic, Reckless strategy');
    // 0.92923 is worked out apart from the engine; 0.02 is five standard errors.
    expect(Math.abs(reckless.chance - 0.92923)).toBeLessThan(0.02);
    expect(options.map(({ chance }) => chance)).toEqual(options.map(({ chance }) => chance).sort((a, b) => b - a));
    expect(options.find(({ what }) => what.startsWith('Withdraw')).gain).toBeLessThan(0);
  });

  it('measures from the orders that stand, so repeating them gains nothing', () => {
    const { state } = battle([cohort('Red')], [cohort('Blue'), cohort('Green', { size: 'III' })]);
    const { options } = finish(studyOrders({ state, plan: { auto: [], thenAuto: true }, side: 0 }));
    const gainOf = (order) => options.find(({ what }) => what === order).gain;
    expect([gainOf('Standard tactic, Standard strategy'), gainOf('Attack Blue')]).toEqual([0, 0]);
    expect(gainOf('Standard tactic, Reckless strategy')).not.toBe(0);
  });

  it('lifts a Hold when it advises an attack, and weighs a Hold for a unit that has none', () => {
    const { state } = battle([cohort('Red')], [cohort('Blue')], FIXED);
    const weigh = (orders) => finish(studyOrders({ state, plan: { orders }, side: 0 })).options;
    const [best] = weigh([{ unit: 0, hold: true }]);
    expect(best).toMatchObject({ what: 'Attack Blue', orders: [{ unit: 0, target: 1, hold: false }] });
    // Equal cohorts that both attack: 0.4639, worked out apart from the engine.
    expect(Math.abs(best.chance - 0.4639)).toBeLessThan(0.04);
    expect(weigh([]).find(({ orders }) => orders[0].hold).gain).toBeLessThan(-0.3);
  });

  it('tells namesakes apart', () => {
    const base = battle([cohort('Levy'), cohort('Levy')], [cohort('Orcs'), cohort('Orcs')]);
    const lines = [...adviceFor(base, 0), ...purchasesFor(base.state.setup, 0)].map(({ who, what }) => who + what);
    expect(new Set(lines).size).toBe(lines.length);
  });

  it('hands over to the built-in commander after the round', () => {
    const { state } = battle([cohort('Red', { ac: 40, hd: 9 })], [cohort('Blue', { ac: 40, hd: 9 })], {
      rules: { fumble: 'off', routChecks: 'off' },
    });
    const orders = [0, 1].map((unit) => ({ unit, hold: true }));
    expect(forecast(state, { orders }, { trials: 20 }).units[0].meanHp).toBe(44);
    expect(forecast(state, { orders, thenAuto: true }, { trials: 20 }).units[0].meanHp).toBeLessThan(44);
  });

  it('offers only what is legal, and orders for all only where all can take them', () => {
    const drilled = cohort('Drilled', { commander: { proficiencies: ['Defensive Tactics'] }, abilities: ['Rage'] });
    const { state } = battle([drilled, cohort('Dead', { abilities: ['Mindless'] })], [cohort('A'), cohort('B')]);
    const advice = adviceFor({ state, plan: {} }, 0);
    const offered = (name) => advice.filter(({ who }) => who === name).map(({ what }) => what);
    expect(advice.flatMap(({ orders }) => orderFaults(state, orders))).toEqual([]);
    expect(offered('Drilled')).toEqual(expect.arrayContaining(['Taunt tactic', 'Use Rage', 'Reckless strategy']));
    expect(offered('Drilled')).not.toContain('Relentless Brutality tactic');
    expect(offered('Every unit')).toEqual([
      'Standard tactic',
      'Standard strategy',
      'Stand in reserve',
      'Attack A',
      'Attack B',
      'Hold: make no attack',
    ]);
  });
});

describe('counsel on purchases', () => {
  it('prices each for the unit’s size, with the upkeep that it adds', () => {
    const { state } = battle([cohort('Red', { size: 'VI', resources: ['Improved Weapons'] })], [cohort('Blue')]);
    expect(purchasesFor(state.setup, 0).map(({ what, price, upkeep }) => [what, price, upkeep])).toEqual([
      ['Healing Potions', 20, 0],
      ['Improved Armor', 6, 0],
      // They replace the Improved Weapons, and so add only 2 − 1.
      ['Magic Weapons', 200, 1],
      ['Mounts (3)', 6, 1],
      ['Ranged Weapons', 4, 1],
      ['Siege Engines (1)', 15, 3],
      ['A second unit like it', 46, 4],
    ]);
  });

  it('puts first the only thing that can harm wraiths', () => {
    const base = battle([cohort('Red')], [cohort('Wraiths', { size: 'III', abilities: ['Incorporeal'] })], FIXED);
    const { chance, options } = finish(studyPurchases({ ...base, side: 0 }));
    expect(chance).toBe(0);
    expect(options.filter(({ gain }) => gain > 0).map(({ what }) => what)).toEqual(['Magic Weapons']);
    expect(options[0].what).toBe('Magic Weapons');
  });
});

describe('the balancer', () => {
  const ours = [cohort('Pikes', { hd: 3 }), cohort('Bows', { resources: ['Ranged Weapons'] }), cohort('Horse')];
  const theirs = [cohort('Orcs', { hd: 1 }), cohort('Ogres', { hd: 4, size: 'II' }), cohort('Wolves', { ac: 12 })];

  it.each([0.25, 0.5, 0.8])('gives %s within 5 points on other dice', (wanted) => {
    const { state, plan } = battle(ours, theirs);
    const { proposals } = finish(studyBalance({ state, plan, side: 0, wanted }));
    expect(proposals[0].close).toBe(true);
    for (const { sizes } of proposals) {
      expect(sizes.map(({ unit }) => unit)).toEqual([3, 4, 5]);
      const rerun = forecast(beginBattle(resized(state.setup, sizes)), plan, { trials: 5000, seed: 99 });
      expect(Math.abs(rerun.wins[0] / 5000 - wanted)).toBeLessThanOrEqual(0.05);
    }
  });

  it('says so when no size gets close, having tried each viable one', () => {
    const base = battle([cohort('Red')], [cohort('Wraiths', { hd: 1, abilities: ['Incorporeal'] })], FIXED);
    const { tried, proposals } = finish(studyBalance({ ...base, side: 0, wanted: 0.5 }));
    // Soldiers of 1 HD are viable from Size II to X.
    expect(tried).toBe(9);
    expect(proposals.map(({ close }) => close)).toEqual([false, false, false]);
  });
});

describe('an imagined battle', () => {
  it('is the same after it is saved and opened', () => {
    const units = [cohort('Red', { hp: 9, strategy: 'Cautious', commander: { boons: ['Loyalty'] } })];
    const scenario = battle(units, [cohort('Blue', { reserve: true })], { ...FIXED, conditions: ['Fog'] });
    expect(readScenario(writeScenario(scenarioOf(imagine(scenario))))).toEqual(scenario);
  });

  it('says why an order is illegal', () => {
    const imagined = imagine(battle([cohort('Red')], [cohort('Blue')]));
    imagined.sides[0].units[0].tactic = 'taunt';
    expect(() => scenarioOf(imagined)).toThrow('Red: Taunt needs a commander with the Defensive Tactics proficiency');
  });

  it('never takes a file’s own ability for the campaign’s with the same id', () => {
    const rule = (name, amount) => ({
      id: 'rule:7',
      kind: 'ability',
      name,
      description: '',
      retired: false,
      effects: [{ figure: 'om', amount, when: 'always' }],
    });
    const opened = battle([cohort('Red', { abilities: ['Zeal'] })], [cohort('Blue')], {
      customRules: [rule('Zeal', 3)],
    });
    const { custom, sides } = keptApart(imagine(opened), [rule('Sloth', -3)]);
    expect(custom[0].id).not.toBe('rule:7');
    expect(sides[0].units[0].abilities).toEqual([{ key: custom[0].id }]);
  });
});
