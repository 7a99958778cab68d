import { describe, expect, it } from 'vitest';
import { unpackFigure } from '../../1-core/figures/packed-terms';
import { RandomArmies } from '../../testing/random-armies';
import { Forecaster, forecast } from '../forecast/forecaster';
import { TrialDice } from '../forecast/trial-dice';
import { RULE_SETS } from '../rule-sets/rule-sets';
import { maxHpOf } from '../troops/sizes';
import { beginBattle } from './begin';
import { Field } from './field';
import { orderFaults } from './legality';
import { phaseLogSchema } from './log';
import { outcomeOf } from './outcome';
import { play, stalemateOf, suggestOrders } from './play';
import { traced } from './preview';
import { battleStateSchema, MAX_ROUNDS } from './state';
import { acOf, checkTotalOf, omOf } from './sums';
import { viewBattle } from './view';
import { namesOf, wordEvent } from './wording';

const AUTO = { auto: 'all' };
const seeds = (count) => Array.from({ length: count }, (_, seed) => seed);
const passedByItsSums = ({ rolled, needs, bonus, dc }) =>
  dc ? rolled + unpackFigure(bonus).value >= unpackFigure(dc).value : rolled <= unpackFigure(needs).value;
const throughJson = (value) => JSON.parse(JSON.stringify(value));

describe.each(Object.values(RULE_SETS))('over random armies of $name', (ruleSet) => {
  const armies = (seed) => new RandomArmies(seed, ruleSet);
  const battleOf = (seed) => beginBattle(armies(seed).battle());

  it('a battle plays the same after one that shares its units as it does afresh', () => {
    for (const seed of seeds(40)) {
      const [model, other] = [battleOf(seed), battleOf(seed + 100).setup];
      const { setup } = model;
      const newcomer = { ...other.units[0], side: setup.units[0].side };
      for (const change of [{ units: setup.units.with(0, newcomer) }, { conditions: other.conditions }]) {
        const variant = beginBattle({ ...setup, ...change });
        const afresh = forecast(throughJson(variant), AUTO, { trials: 20 });
        forecast(model, AUTO, { trials: 20 });
        expect(forecast(variant, AUTO, { trials: 20 }), `seed ${seed}`).toEqual(afresh);
      }
    }
  });

  it('battles end, hp stay within bounds, and the log rebuilds them', () => {
    for (const seed of seeds(150)) {
      const start = battleOf(seed);
      const { state, logs } = play(start, seed % 3 ? AUTO : {}, new TrialDice(seed), 'end');
      const most = state.setup.units.map(maxHpOf);
      const hp = [...most];
      expect(outcomeOf(state).rounds).toBeLessThanOrEqual(MAX_ROUNDS);
      for (const log of logs) {
        expect(phaseLogSchema.parse(throughJson(log))).toStrictEqual(log);
        for (const event of log.events) {
          expect(wordEvent(event, namesOf(state.setup)).text).not.toMatch(/undefined|\{|null/);
          if (event.kind === 'hp') hp[event.unit] += event.change;
          if (event.kind === 'check') expect(event.passed).toBe(passedByItsSums(event));
          if (event.kind !== 'attack' || !event.damage) continue;
          const victim = event.fumbleOn ?? event.target;
          hp[victim] = Math.max(0, hp[victim] - unpackFigure(event.damage).value);
        }
        expect(log.hp, `seed ${seed}`).toEqual(hp.slice(0, log.hp.length));
        expect(log.hp.every((left, unit) => Number.isInteger(left) && left >= 0 && left <= most[unit])).toBe(true);
      }
    }
  });

  it('the terms add up to the number, in the thick of a battle', () => {
    for (const seed of seeds(100)) {
      const { fighters } = new Field(play(battleOf(seed), AUTO, new TrialDice(seed), 'round').state);
      for (const self of fighters) {
        const sums = self.enemy.members.flatMap((foe) =>
          ['melee', 'ranged', 'ambush'].flatMap((occasion) => [
            (trace) => omOf(self, foe, occasion, trace),
            (trace) => acOf(self, foe, occasion, trace),
          ]),
        );
        sums.push((trace) => checkTotalOf(self, 'withdraw', trace));
        expect(sums.map((sum) => traced(sum).value + 0)).toEqual(sums.map((sum) => sum(null) + 0));
      }
    }
  });

  it('traced and silent runs agree, trial after trial', () => {
    for (const seed of seeds(60)) {
      const [start, plan] = [battleOf(seed), seed % 3 ? AUTO : {}];
      const forecaster = new Forecaster(start, plan, seed);
      const hp = start.setup.units.map((unit) => Array(maxHpOf(unit) + 1).fill(0));
      for (const trial of seeds(5)) {
        const { progress } = play(start, plan, new TrialDice(seed, trial), 'end').state;
        expect(forecaster.trial(), `seed ${seed}`).toBe(progress.result.winner);
        for (const [unit, counts] of hp.entries()) counts[progress.units[unit].hp]++;
      }
      expect(forecaster.report().units.map((unit) => unit.hp)).toEqual(hp);
    }
  });

  it('the commander’s orders are legal, and given by hand with a restart at every phase make the same log', () => {
    for (const seed of seeds(50)) {
      const automatic = play(battleOf(seed), AUTO, new TrialDice(seed), 'end');
      const dice = new TrialDice(seed);
      const logs = [];
      let state = battleOf(seed);
      while (!state.progress.result && !(state.progress.phase === 'tactics' && stalemateOf(state))) {
        const orders = suggestOrders(state);
        expect(orderFaults(state, orders), `seed ${seed}`).toEqual([]);
        const played = play(state, { orders }, dice);
        logs.push(...played.logs);
        state = battleStateSchema.parse(throughJson(played.state));
      }
      expect(logs, `seed ${seed}`).toEqual(automatic.logs.slice(0, logs.length));
      expect(state.progress.units).toEqual(automatic.state.progress.units);
    }
  });

  it('an attack’s preview holds the figures that are then rolled against', () => {
    let compared = 0;
    for (const seed of seeds(60)) {
      const setup = armies(seed).mirror();
      const { state } = play(beginBattle(setup), {}, new TrialDice(seed));
      const { units } = viewBattle(state);
      for (const event of play(state, {}, new TrialDice(seed)).logs[0]?.events ?? []) {
        if (event.kind !== 'attack' || event.parting) continue;
        const { target, om, ac } = units[event.unit].attack;
        expect({ target, om, ac }).toEqual({
          target: event.target,
          om: unpackFigure(event.bonus),
          ac: unpackFigure(event.ac),
        });
        compared++;
      }
    }
    expect(compared).toBeGreaterThan(100);
  });

  it.each([
    ['fixed orders', {}],
    ['the built-in commander', AUTO],
  ])('the side that is listed first has no edge, under %s', (_name, plan) => {
    const leads = seeds(30).map((seed) => {
      const { wins, draws, trials } = forecast(beginBattle(armies(seed).mirror()), plan, {
        trials: 1500,
        seed,
      });
      expect(wins[0] + wins[1] + draws).toBe(trials);
      return (wins[0] - wins[1]) / Math.sqrt(Math.max(1, wins[0] + wins[1]));
    });
    expect(Math.max(...leads.map(Math.abs))).toBeLessThan(4.5);
    expect(Math.abs(leads.reduce((sum, lead) => sum + lead)) / Math.sqrt(leads.length)).toBeLessThan(4.5);
  });

  it('the built-in commander wins at least 60% of decided mirror matches against fixed Standard orders', () => {
    let [won, lost] = [0, 0];
    for (const seed of seeds(100)) {
      const setup = armies(seed).mirror();
      const side = seed % 2;
      const auto = [...setup.units.keys()].filter((unit) => setup.units[unit].side === side);
      const { wins } = forecast(beginBattle(setup), { auto }, { trials: 200, seed });
      won += wins[side];
      lost += wins[1 - side];
    }
    expect(won / (won + lost)).toBeGreaterThanOrEqual(0.6);
  });
});
