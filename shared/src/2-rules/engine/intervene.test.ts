import { describe, expect, it } from 'vitest';
import { Skirmish } from '../../testing/skirmish';
import { TROOP_DEFAULTS } from '../mass-combat/troops';
import { outcomeOf } from './outcome';

const modifier = (more) => ({ kind: 'modifier', units: [0], name: 'Blessing', figure: 'om', amount: 2, ...more });

describe('the GM’s rulings', () => {
  it.each([
    ['phase', [3, 1, 1, 1]],
    ['round', [3, 3, 1, 1]],
    [2, [3, 3, 3, 1]],
    ['battle', [3, 3, 3, 3]],
  ])('a modifier that lasts %j', (lasts, damage) => {
    const battle = new Skirmish({ red: { resources: ['Ranged Weapons'] } }).rule(modifier({ lasts }));
    battle.round([11, 11, 2]).round([11, 2]).round([11, 2]);
    const hits = battle.events('attack').filter(({ unit }) => unit === 0);
    expect(hits.map((hit) => hit.damage[0][1])).toEqual(damage);
  });

  it('a figure that is set ignores all else, until it is lifted', () => {
    const battle = new Skirmish({ red: { strategy: 'Aggressive' } }).rule(
      modifier({ mode: 'set', amount: 9, lasts: 'battle' }),
    );
    expect(battle.view(0).attack.om).toMatchObject({ value: 9 });
    expect(
      battle.rule({ kind: 'lift', unit: 0, source: { kind: 'ruling', key: 'Blessing' } }).view(0).attack.om.value,
    ).toBe(6);
  });

  it('of two modifiers with one name, one can be lifted', () => {
    const battle = new Skirmish().rule(modifier({ lasts: 2 })).rule(modifier({ figure: 'ac', lasts: 2 }));
    battle.rule({ kind: 'lift', unit: 0, source: { kind: 'ruling', key: 'Blessing' }, figure: 'om' });
    expect([battle.view(0).attack.om.value, battle.view(1).attack.ac.value]).toEqual([4, 16]);
  });

  it.each([
    [{ kind: 'hp', unit: 1, hp: 0 }, []],
    [{ kind: 'status', unit: 1, status: 'withdrawn' }, []],
    [{ kind: 'check', unit: 1 }, [20]],
    [{ kind: 'truce' }, []],
  ])('%j, before round 3 has begun, ends a battle of two rounds', (ruling, dice) => {
    expect(outcomeOf(new Skirmish().round([2, 2]).round([2, 2]).rule(ruling, dice).state).rounds).toBe(2);
  });

  it('hp can be set within its bounds, and 0 is a defeat', () => {
    expect(new Skirmish().rule({ kind: 'hp', unit: 0, hp: 3 }).hp).toEqual([3, 16]);
    expect(() => new Skirmish().rule({ kind: 'hp', unit: 0, hp: 17 })).toThrow('Red has 16 hp at most');
    expect(new Skirmish().rule({ kind: 'hp', unit: 0, hp: 0 }).state.progress.result.winner).toBe(1);
  });

  it('a routed unit can be put back', () => {
    const battle = new Skirmish({ red: [{}, {}] }).rule({ kind: 'status', unit: 0, status: 'routed' });
    expect(battle.round([2, 11]).rule({ kind: 'status', unit: 0, status: 'standing' }).round([2, 2, 11]).hp).toEqual([
      15, 15, 16,
    ]);
  });

  it('conditions change in mid-battle, and a unit can be exempted or granted an ability', () => {
    const clear = { conditions: [] };
    const battle = new Skirmish()
      .round([2, 2])
      .rule({ kind: 'conditions', conditions: ['dim-light'], sides: [clear, clear] });
    expect(battle.round([12, 12]).hp).toEqual([15, 15]);
    battle
      .rule({ kind: 'adjust', unit: 0, exempt: ['dim-light'] })
      .rule({ kind: 'grant', unit: 1, ability: { key: 'rend' } });
    expect(battle.round([12, 12]).hp).toEqual([13, 13]);
    expect(battle.events('ruling').map(({ text }) => text)).toEqual([
      'the conditions are now Dim Light',
      'is exempt from Dim Light',
      'gains Rend',
    ]);
  });

  it('reinforcements fight at once, and choose their first strategy freely', () => {
    const relief = { ...TROOP_DEFAULTS, name: 'Relief', size: 'V', hd: 2, ac: 14, side: 0 };
    const battle = new Skirmish().round([2, 2]).rule({ kind: 'reinforce', units: [relief] });
    expect(battle.round([2, 2, 7], { unit: 2, strategy: 'reckless' }).hp).toEqual([16, 9, 16]);
  });

  it('an engine can be wrecked, while there is one', () => {
    const wreck = { kind: 'loseEngine', unit: 0 };
    const battle = new Skirmish({ red: { resources: ['Siege Engines (1)'] } }).rule(wreck);
    expect(() => battle.rule(wreck)).toThrow('Red has no siege engine left');
    expect(outcomeOf(battle.rule({ kind: 'truce' }).state).units[0].enginesLost).toBe(1);
  });

  it('a surrender gives the other side the field, and a truce is a draw', () => {
    const after = (ruling) => outcomeOf(new Skirmish().round([2, 2]).rule(ruling).state);
    expect(after({ kind: 'surrender', side: 0 })).toMatchObject({
      winner: 1,
      rounds: 1,
      units: [{ fate: 'surrendered' }, { fate: 'victorious' }],
    });
    expect(after({ kind: 'truce' })).toMatchObject({ winner: null, ending: 'truce' });
  });
});
