import { describe, expect, it } from 'vitest';
import { SeededDice } from '../../1-core/dice/dice';
import { ScriptedDice } from '../../1-core/dice/scripted-dice';
import { TableDice } from '../../1-core/dice/table-dice';
import { attempt } from '../../1-core/values/result';
import { Skirmish } from '../../testing/skirmish';
import { orderFaults } from './legality';
import { outcomeOf } from './outcome';
import { play, stalemateOf } from './play';
import { namesOf, wordEvent } from './wording';

const ARCHERS = { resources: ['Ranged Weapons'] };
const LEVY = { name: 'Levy', size: 'III', ac: 12 };

describe('an attack', () => {
  it('must exceed AC, and no damage bonus rescues a miss', () => {
    expect(new Skirmish({ blue: { ac: 12 } }).round([12, 10]).hp).toEqual([16, 12]);
    expect(new Skirmish({ red: { abilities: ['Rend'] } }).round([10, 2]).hp).toEqual([16, 16]);
  });

  it('deals at least 1 before a natural 20 doubles it', () => {
    expect(new Skirmish({ red: { strategy: 'Defensive' } }).round([20, 2]).hp[1]).toBe(14);
  });

  it('deals exactly 1 on a natural 20 that does not exceed AC', () => {
    expect(new Skirmish({ red: { abilities: ['Rend'] }, blue: { ac: 24 } }).round([20, 2]).hp[1]).toBe(15);
  });

  it('deals nothing on a natural 1, however high the OM', () => {
    expect(new Skirmish({ red: { hd: 20 } }).round([1, 2]).hp).toEqual([88, 16]);
  });

  it.each([
    ['full', [], 7],
    ['capped', [], 12],
    ['off', [], 16],
    ['capped', ['Fog'], 12],
  ])('fumbles under the %s rule in %j', (fumble, conditions, hp) => {
    expect(new Skirmish({ rules: { fumble }, conditions }).round([1, 2]).hp[0]).toBe(hp);
  });

  it('lands with all the others, so that both sides can fall, which is a draw', () => {
    const outcome = outcomeOf(new Skirmish().round([20, 20]).state);
    expect(outcome).toMatchObject({ winner: null, rounds: 1, units: [{ fate: 'destroyed' }, { fate: 'destroyed' }] });
  });

  it('shows its odds before the roll, and its arithmetic after', () => {
    const battle = new Skirmish({
      red: { name: 'Pikes', abilities: ['Infravision'] },
      blue: LEVY,
      conditions: ['Dim Light'],
    });
    expect(battle.view(0).attack).toMatchObject({ text: 'hits on 9+, a 1 costs 7 hp', chance: 0.6, target: 1 });
    expect(wordEvent(battle.round([15, 2]).events('attack')[0], namesOf(battle.state.setup))).toEqual({
      text: 'Pikes attacks Levy and hits for 7.',
      sum: 'Rolled 15 (d20) + OM 4 (Unit HD 4, Dim Light −1 [cancelled by Infravision]) = 19 against AC 12; damage 7',
    });
  });

  it('is shown for the melee while the shooting is still to come', () => {
    const view = new Skirmish({ red: { strategy: 'Aggressive' }, blue: ARCHERS }).view(0);
    expect(view).toMatchObject({ attack: null, idle: 'No ranged attack', later: { hitsOn: 9 } });
  });

  it('takes a die typed ahead under its key, marks it, and refuses one that no d20 shows', () => {
    const battle = new Skirmish({ blue: LEVY });
    const typing = (total) => {
      const dice = new TableDice(SeededDice.fromSeed(1), { answers: [{ key: battle.view(0).attack.key, total }] });
      return attempt(() => play(battle.state, {}, dice, 'round').logs[1].events);
    };
    expect(typing(15).value[0]).toMatchObject({ rolled: 15, typed: true, damage: [['Margin', 7]] });
    expect(typing(15).value[1].typed).toBeUndefined();
    expect([0, 21, 1.5].map((total) => typing(total).ok)).toEqual([false, false, false]);
  });
});

describe('reserves', () => {
  const red = [{}, { ...ARCHERS, reserve: true }];

  it('shoot every round, and neither make nor suffer melee attacks', () => {
    const battle = new Skirmish({ red });
    expect(battle.round([11, 2, 15], { unit: 2, target: 1 }).round([11, 2, 2]).hp).toEqual([11, 16, 14]);
  });

  it('fumble onto themselves in round 1, and afterwards onto the friend in the melee', () => {
    expect(new Skirmish({ red }).round([1, 2, 2]).round([1, 2, 2]).hp).toEqual([7, 7, 16]);
  });

  it('move up when the line is empty', () => {
    const battle = new Skirmish({ red: [{ hp: 1 }, { reserve: true }] }).round([2, 15]);
    expect(battle.round([15, 15]).hp).toEqual([0, 11, 11]);
  });

  it('skip a Ranged phase in which all hold their fire, and leave poison waiting', () => {
    const battle = new Skirmish({ red, blue: { abilities: ['Poison'] } }).round([2, 2, 11]).phase([]);
    expect(battle.phase([], { unit: 1, hold: true }).state.progress).toMatchObject({ phase: 'melee' });
    expect(battle.view(0).pending).toEqual(['Poison']);
  });
});

describe('the end', () => {
  it('regroups the winners’ fallen one size smaller, or disbands them', () => {
    const red = [{}, { hp: 1 }, { size: 'I', hp: 1 }];
    const battle = new Skirmish({ red }).round([20, 1, 1, 2]);
    expect(outcomeOf(battle.state).units.map(({ fate }) => fate)).toEqual([
      'victorious',
      'regrouped',
      'disbanded',
      'destroyed',
    ]);
  });

  it('notices two armies that cannot harm each other, and automatic play calls a draw', () => {
    const wraiths = { abilities: ['Incorporeal'] };
    const { state } = new Skirmish({ red: wraiths, blue: wraiths });
    expect(stalemateOf(state)).toBe('Neither side can harm the other.');
    expect(stalemateOf(new Skirmish({ red: wraiths }).state)).toBeNull();
    const played = play(state, { auto: 'all' }, new ScriptedDice([]), 'end');
    expect(played.state.progress.result).toEqual({ winner: null, ending: 'stalemate' });
  });

  it('calls no stalemate while a rout check is still to come', () => {
    const wraiths = { abilities: ['Incorporeal'] };
    const ambush = { red: wraiths, blue: wraiths, redSide: { conditions: ['Ambush'] }, rules: { routChecks: 'full' } };
    const resultOn = (check) =>
      play(new Skirmish(ambush).state, {}, new ScriptedDice([11, 2, check]), 'end').state.progress.result;
    expect([resultOn(13), resultOn(12)]).toEqual([
      { winner: 0, ending: 'fought' },
      { winner: null, ending: 'stalemate' },
    ]);
  });

  it('stops automatic play after 100 rounds', () => {
    const { state } = play(new Skirmish().state, {}, new ScriptedDice(Array(200).fill(2)), 'end');
    expect(outcomeOf(state)).toMatchObject({
      ending: 'stalemate',
      rounds: 100,
      units: [{ fate: 'held' }, { fate: 'held' }],
    });
  });
});

describe('a defeat', () => {
  // Against AC 14, an 11 deals 1, a 13 deals 3 and a 15 deals 5.
  it.each([
    [[15, 11, 13], 0],
    [[11, 15, 13], 1],
    [[13, 11, 15], 2],
  ])('by the rolls %j is put down to the heaviest blow', (rolls, heaviest) => {
    const battle = new Skirmish({ red: [{}, {}, {}], blue: { hp: 2 } }).round([...rolls, 2]);
    expect(battle.events('status')).toMatchObject([{ unit: 3, status: 'defeated', by: heaviest }]);
  });
});

describe('namesakes', () => {
  const pikes = { name: 'Pikes', hp: 1 };

  it('are told apart in the log and the view, and their stored names stay plain', () => {
    const battle = new Skirmish({ red: [pikes, pikes], blue: pikes });
    expect(battle.view(1).name).toBe('Pikes (Red) #2');
    const [defeat] = battle.round([2, 15, 2]).events('status');
    expect(wordEvent(defeat, namesOf(battle.state.setup)).text).toBe('Pikes (Blue) is defeated by Pikes (Red) #2.');
    expect(JSON.stringify([battle.state, battle.logs])).not.toMatch(/Pikes \(/);
  });

  it('are told apart in a check that one of them forces', () => {
    const battle = new Skirmish({ red: { ...pikes, tactic: 'Withdraw' }, blue: [pikes, pikes] });
    const checks = battle.round([20, 20, 2, 2, 2]).events('check');
    expect(checks.map((check) => wordEvent(check, namesOf(battle.state.setup)).text)).toEqual([
      'Pikes (Red) fails a Withdraw check (against Pikes (Blue) #1).',
      'Pikes (Red) fails a Withdraw check (against Pikes (Blue) #2).',
    ]);
  });
});

describe('an illegal order', () => {
  const faultsOf = (battle, order) => orderFaults(battle.state, [{ unit: 0, ...order }]);

  it.each([
    [{ tactic: 'taunt' }, 'Red: Taunt needs a commander with the Defensive Tactics proficiency.', false],
    [{ tactic: 'cavalry-experts' }, 'Red: Cavalry Experts needs Mounts, or an ability that mounts it.', false],
    [{ tactic: 'tuant' }, 'That is not a tactic in the rules.', true],
    [{ target: 0 }, 'Red cannot attack its own side. Choose an enemy.', true],
    [{ powers: [{ key: 'healing' }] }, 'Red does not have Healing.', true],
  ])('%j says why', (order, message, final) => {
    const battle = new Skirmish({ red: { commander: { proficiencies: ['Offensive Tactics'] } } });
    expect(faultsOf(battle, order)).toMatchObject([{ message, final }]);
  });

  it('is found where a power declared with it bars it', () => {
    const battle = new Skirmish({ red: { abilities: ['Rage'] } }).phase([]);
    expect(faultsOf(battle, { strategy: 'cautious' })).toEqual([]);
    expect(faultsOf(battle, { strategy: 'cautious', powers: [{ key: 'rage' }] })).toMatchObject([{ part: 'strategy' }]);
  });

  it('is left out, unless the GM overrules', () => {
    const order = { unit: 0, tactic: 'relentless-brutality' };
    expect(new Skirmish().round([15, 2], order).hp[1]).toBe(11);
    expect(new Skirmish().round([15, 2], { ...order, overruled: true }).hp[1]).toBe(7);
  });
});
