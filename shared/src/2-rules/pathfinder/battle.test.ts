import { describe, expect, it } from 'vitest';
import { ScriptedDice } from '../../1-core/dice/scripted-dice';
import { checksOf, fight, has, WITH_ROUTS } from '../../testing/pathfinder-skirmish';
import { resized, studyBalance } from '../counsel/balance';
import { studyOrders } from '../counsel/orders';
import { studyPurchases } from '../counsel/purchases';
import { beginBattle } from '../engine/begin';
import { campCheck } from '../engine/camp-check';
import { outcomeOf } from '../engine/outcome';
import { namesOf, wordEvent } from '../engine/wording';
import { forecast } from '../forecast/forecaster';

describe('an attack', () => {
  it('is not doubled by a natural 20, which deals exactly 1 if it falls short', () => {
    expect(fight().round([20, 2]).hp[1]).toBe(12);
    expect(fight({ red: { strategy: 'Reckless' }, blue: { printed: { dv: 28 } } }).round([20, 2]).hp[1]).toBe(21);
  });

  it('on a natural 1 can still hit, hurts nobody else, and costs the next attack only', () => {
    const battle = fight({ red: { printed: { om: 15 } } }).round([1, 2]);
    expect([battle.hp, battle.view(0).idle]).toEqual([[22, 20], 'Set back by a natural 1']);
    expect(battle.round([2]).round([5, 2]).hp).toEqual([22, 14]);
  });

  it('is lost once to a natural 1 and Fear together', () => {
    expect(
      fight({ blue: has('Fear') })
        .round([1, 15, 1])
        .round([2])
        .round([15, 2]).hp[1],
    ).toBe(17);
  });

  it('is lost in the Melee phase after a natural 1 in the Ranged one', () => {
    expect(
      fight({ red: { resources: ['Ranged Weapons'] } })
        .round([1, 2])
        .round([15, 2]).hp[1],
    ).toBe(17);
  });

  it('is previewed and told in the game’s words', () => {
    expect(fight().view(0).attack.text).toBe('hits on 11+, a 1 costs an attack');
    const battle = fight().round([1, 2]);
    expect(wordEvent(battle.events('attack')[0], namesOf(battle.state.setup))).toEqual({
      text: 'Red attacks Blue and misses. A setback costs it its next attack.',
      sum: 'Rolled 1 (d20) + OM 4 = 5 against DV 14 (Base DV 10, ACR +4)',
    });
  });
});

describe('a Morale check', () => {
  const shaken = (red, ...dice) => fight({ ...WITH_ROUTS, red: { hp: 9, ...red } }).round([2, 15, ...dice]);

  it('adds the score, Charisma and a fifth of the ranks, and passes at the DC', () => {
    const red = { morale: -1, alignment: 'Lawful Good', commander: { charisma: 3, soldier: 9 } };
    expect(checksOf(shaken(red, 12))).toEqual([[3, 15]]);
    expect([shaken(red, 12).statuses[0], shaken(red, 11, 2).statuses[0]]).toEqual(['standing', 'routed']);
    expect(fight({ red }).view(0)).toMatchObject({ routDc: 15, routCheckChance: 9 / 20 });
  });

  it('takes one −2 for any arrears, and no roll passes or fails by itself', () => {
    expect(shaken({ morale: -4, unpaidWeeks: 5 }, 20, 2).statuses[0]).toBe('routed');
    expect(checksOf(shaken({ unpaidWeeks: 5 }, 20))).toEqual([[-2, 15]]);
    expect(shaken({ morale: 4, commander: { charisma: 10 } }, 1).statuses[0]).toBe('standing');
  });

  it('is DC 15 to change tactic, and DC 20 to jump strategy', () => {
    const battle = fight({ red: { tactics: ['Full Defense'] } }).round([2, 2]);
    battle.round([14, 19, 2, 2], { unit: 0, tactic: 'full-defense', strategy: 'reckless' });
    expect(checksOf(battle)).toEqual([
      [0, 15],
      [0, 20],
    ]);
    expect(battle.view(0)).toMatchObject({ tactic: 'standard-tactic', strategy: 'standard-strategy' });
  });

  it('is DC 15 for a starving garrison', () => {
    const { setup } = fight({ red: { morale: 1, hunger: 4 } }).state;
    const check = campCheck(setup.units[0], setup);
    expect([17, 18].map((roll) => check.roll(new ScriptedDice([roll]), '').passed)).toEqual([false, true]);
    expect(check.chance).toBe(3 / 20);
  });
});

describe('a rout', () => {
  it('is checked for only by an army that is hurt and at or below its ACR', () => {
    expect(checksOf(fight({ ...WITH_ROUTS, red: { hp: 15 }, blue: { hp: 3 } }).round([2, 20]))).toEqual([]);
    const leaderless = fight({ ...WITH_ROUTS, red: { commander: {} } }).rule({ kind: 'commanderFalls', unit: 0 });
    expect(checksOf(leaderless.round([2, 2]))).toEqual([]);
  });

  it('gives every standing enemy a parting attack, which only deals damage', () => {
    const muster = { ...WITH_ROUTS, red: [{ hp: 9 }, {}], blue: [{}, { ...has('Poison'), reserve: true }] };
    const battle = fight(muster).round([2, 2, 15, 1, 1, 12]);
    expect([battle.hp[0], battle.statuses[0], battle.view(2).stalled]).toEqual([2, 'routed', false]);
    expect(battle.state.progress.units[0].pending).toBeUndefined();
    expect(fight(muster).round([2, 2, 15, 1, 15, 2]).statuses[0]).toBe('defeated');
  });

  it('that the GM calls for draws them too, unless the house rule is off', () => {
    const called = (rules, dice) => fight({ rules }).rule({ kind: 'check', unit: 0 }, dice).hp[0];
    expect([called({}, [1, 15]), called({ partingAttack: false }, [1])]).toEqual([17, 22]);
  });
});

it('a defeated army is destroyed, even on the side that wins', () => {
  const { units } = outcomeOf(fight({ red: [{ hp: 1 }, {}], blue: { hp: 1 } }).round([2, 15, 15]).state);
  expect(units.map(({ fate }) => fate)).toEqual(['destroyed', 'victorious', 'destroyed']);
});

describe('counsel', () => {
  function finish(study) {
    for (;;) {
      const step = study.next();
      if (step.done) return step.value;
    }
  }

  it('weighs the tactics that an army knows, and no others', () => {
    const { state } = fight({ red: { tactics: ['Dirty Fighters'] } });
    const { options } = finish(studyOrders({ state, plan: {}, side: 0 }));
    expect(options[0].what).toMatch(/^Dirty Fighters tactic/);
    expect(options.filter(({ what }) => /Taunt/.test(what))).toEqual([]);
  });

  it('prices this game’s gear', () => {
    const { options } = finish(studyPurchases({ state: fight().state, plan: {}, side: 0 }));
    expect(options.find(({ what }) => what === 'Magic Armor')).toMatchObject({ price: 15, upkeep: 2 });
    expect(options[0]).toMatchObject({ what: 'A second army like it', price: 0, upkeep: 2 });
  });

  it('balances a battle by the enemy’s size', () => {
    const { state } = fight({ blue: { cr: 8 } });
    const [{ sizes }] = finish(studyBalance({ state, plan: {}, side: 0, wanted: 0.5 })).proposals;
    expect(sizes).toEqual([{ unit: 1, size: 'Tiny' }]);
    const { wins } = forecast(beginBattle(resized(state.setup, sizes)), {}, { trials: 4000 });
    expect(Math.abs(wins[0] - wins[1])).toBeLessThan(4.5 * Math.sqrt(4000));
  });
});
