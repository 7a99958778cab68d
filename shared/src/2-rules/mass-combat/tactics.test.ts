import { describe, expect, it } from 'vitest';
import { Skirmish } from '../../testing/skirmish';

const commander = { proficiencies: ['Offensive Tactics', 'Defensive Tactics'] };
const using = (tactic, more = {}, muster = {}) => new Skirmish({ red: { commander, tactic, ...more }, ...muster });

describe('tactics', () => {
  it.each([
    ['Standard', [11, 11]],
    ['Cautious Combat', [11, 13]],
    ['Defensive Wall', [13, 13]],
    ['Full Defense', [15, 15]],
    ['Expert Flankers', [9, 9]],
    ['Relentless Brutality', [7, 7]],
  ])('%s, when both sides roll 15', (tactic, hp) => {
    expect(using(tactic).round([15, 15]).hp).toEqual(hp);
  });

  it('Cautious Combat adds 2 to Morale checks', () => {
    expect(using('Cautious Combat').phase([]).view(0).routCheck.value).toBe(14);
  });

  it('False Retreat gives up a round for +6 against its target in the next, and then is Standard', () => {
    const battle = using('False Retreat', {}, { blue: [{}, {}] });
    expect(battle.round([12, 2]).hp).toEqual([14, 16, 16]);
    expect(battle.round([15, 16, 16]).hp).toEqual([8, 5, 16]);
    expect(battle.view(0).tactic).toBe('standard-tactic');
    expect(battle.round([12, 12, 2]).hp).toEqual([6, 3, 16]);
  });

  it('False Retreat lures the first enemy in the line, though it can fly', () => {
    const battle = using('False Retreat', {}, { blue: [{ abilities: ['Flight'] }, {}] });
    expect(battle.round([2, 2]).round([15, 2, 2]).hp).toEqual([16, 16 - (15 + 4 + 6 - 14), 16]);
  });

  it('Spellbreaker adds 4 AC against casters only', () => {
    const battle = using('Spellbreaker', {}, { blue: [{ abilities: ['Spellcasting (0)'] }, {}] });
    expect(battle.round([2, 15, 15]).hp[0]).toBe(16 - 1 - 5);
  });

  it('Taunt costs its target 2 OM and 2 AC for a phase, until it has passed twice', () => {
    const battle = using('Taunt');
    expect(battle.round([12, 2, 2]).round([13, 10, 15]).hp).toEqual([13, 14]);
    expect(battle.round([12, 11, 11]).round([2, 2]).hp).toEqual([12, 13]);
  });

  it('Cavalry Experts adds 2 OM against units on foot', () => {
    const riders = { abilities: ['Bonded Mount'] };
    expect(using('Cavalry Experts', riders).round([15, 2]).hp[1]).toBe(8);
    expect(using('Cavalry Experts', riders, { blue: riders }).round([15, 2]).hp[1]).toBe(11);
  });

  it('Dirty Fighters adds 6 OM in the first Melee phase alone', () => {
    const battle = using('Dirty Fighters', { resources: ['Ranged Weapons'] });
    expect(battle.round([11, 11, 2]).hp[1]).toBe(16 - 1 - 7);
    expect(battle.round([11, 2]).hp[1]).toBe(7);
  });

  it('Siegebreaker wrecks an engine on a second check, and the +2 goes with the last one', () => {
    const battle = using('Siegebreaker', {}, { blue: { resources: ['Siege Engines (1)'] } });
    expect(battle.round([11, 11, 10]).view(1).engines).toBe(1);
    expect(battle.round([11, 11, 11]).view(1).engines).toBe(0);
    expect(battle.round([11, 11]).hp).toEqual([16 - 3 - 3 - 1, 13]);
  });

  it('Sniper Support adds 2 in melee, after a natural 20 doubles', () => {
    const battle = using('Sniper Support', { resources: ['Ranged Weapons'] }, { blue: { hd: 8, ac: 20 } });
    expect(battle.round([17, 20, 2]).hp[1]).toBe(40 - 1 - (2 * 4 + 2));
  });
});

describe('Withdraw', () => {
  const red = { tactic: 'Withdraw' };

  it('leaves after the Melee phase if every check passes, having fought at −2 and −2', () => {
    const battle = new Skirmish({ red }).round([12, 15, 15]);
    expect([battle.hp, battle.statuses[0], battle.state.progress.result.winner]).toEqual([[9, 13], 'withdrawn', 1]);
  });

  it('stays if none passes', () => {
    expect(new Skirmish({ red }).round([13, 2, 2]).statuses[0]).toBe('standing');
  });

  it('fights at range if some pass, so that those without bows lose their attack', () => {
    const blue = [{}, { abilities: ['Rock Throwing'], strategy: 'Aggressive' }];
    const battle = new Skirmish({ red, blue }).round([2, 12, 13, 7]);
    // 7 + 6 beats AC 12 by 1, with 3 for the strategy and 4 for rocks.
    expect([battle.hp, battle.statuses[0]]).toEqual([[8, 16, 16], 'standing']);
  });

  it('needs no check if nobody targets it, and none to switch to it', () => {
    const battle = new Skirmish({ red: [{}, {}] }).round([2, 2, 2]).round([2, 2, 2], { unit: 1, tactic: 'withdraw' });
    expect(battle.statuses).toEqual(['standing', 'withdrawn', 'standing']);
  });
});

describe('changing orders', () => {
  const wall = { unit: 0, tactic: 'defensive-wall' };

  it('takes a Morale check for a new tactic', () => {
    const battle = using('Standard').round([2, 2]);
    expect(battle.round([13, 2, 2], wall).view(0).tactic).toBe('standard-tactic');
    expect(battle.round([12, 2, 2], wall).view(0).tactic).toBe('defensive-wall');
  });

  it('or Battlefield Command, at Leadership − 3, which a 20 always fails', () => {
    const trained = (leadership) => ({ leadership, proficiencies: ['Defensive Tactics', 'Battlefield Command'] });
    const after = (leadership, roll) =>
      new Skirmish({ red: { commander: trained(leadership) } })
        .round([2, 2])
        .phase([roll], { ...wall, changeBy: 'command' })
        .view(0).tactic;
    expect([after(13, 10), after(13, 11), after(25, 20)]).toEqual([
      'defensive-wall',
      'standard-tactic',
      'standard-tactic',
    ]);
  });

  it.each([
    ['Defensive', [15, 15]],
    ['Cautious', [13, 15]],
    ['Standard', [11, 11]],
    ['Aggressive', [9, 6]],
    ['Reckless', [7, 1]],
  ])('the %s strategy, when both sides roll 15', (strategy, hp) => {
    expect(new Skirmish({ red: { strategy } }).round([15, 15]).hp).toEqual(hp);
  });

  it('moves strategy one step freely, and further on a Morale check', () => {
    const battle = new Skirmish().round([2, 2]).round([2, 2], { unit: 0, strategy: 'cautious' });
    expect(battle.round([13, 2, 2], { unit: 0, strategy: 'reckless' }).view(0).strategy).toBe('cautious');
    expect(battle.round([12, 2, 2], { unit: 0, strategy: 'reckless' }).view(0).strategy).toBe('reckless');
  });

  it('keeps strategy out of round 1’s Ranged phase, but not later ones', () => {
    const battle = new Skirmish({
      red: [{ resources: ['Ranged Weapons'], strategy: 'Aggressive', reserve: true }, {}],
    });
    expect(battle.round([11, 2, 2]).hp[2]).toBe(15);
    expect(battle.round([11, 2, 2]).hp[2]).toBe(9);
  });
});
