import { describe, expect, it } from 'vitest';
import { Skirmish } from '../../../testing/skirmish';
import { suggestOrders } from '../play';
import { damageOverFaces } from './faces';

const advice = (battle, unit = 0) => suggestOrders(battle.state).find((order) => order.unit === unit);

describe('the built-in commander', () => {
  it('knows what an attack is worth', () => {
    // Hits of 1 to 9, and 20 for a natural 20.
    expect(damageOverFaces({ onATwenty: 2 }, 10, 0, 99)).toBe(65);
    expect(damageOverFaces({ onATwenty: 2 }, 10, 0, 2)).toBe(19);
    expect(damageOverFaces({ onATwenty: 2 }, 25, 6, 99)).toBe(1);
  });

  it('attacks an enemy that it can hurt, and prefers one that it can finish', () => {
    expect(advice(new Skirmish({ blue: [{ abilities: ['Incorporeal'] }, {}, { hp: 3 }] }).phase([])).target).toBe(3);
  });

  it('spreads its attacks over enemies that one blow could fell or rout', () => {
    const line = Array(3).fill({ size: 'III', ac: 12 });
    const { state } = new Skirmish({ red: line, blue: line }).phase([]);
    expect(suggestOrders(state).map(({ target }) => target)).toEqual([3, 4, 5, 0, 1, 2]);
  });

  it('breaks spells against casters', () => {
    const red = { commander: { proficiencies: ['Defensive Tactics'] } };
    expect(advice(new Skirmish({ red, blue: { abilities: ['Spellcasting (2)'] } })).tactic).toBe('spellbreaker');
  });

  it('opens with dirty tricks, and then looks for something else', () => {
    const red = { commander: { proficiencies: ['Offensive Tactics'] }, resources: ['Mounts (2)'] };
    const battle = new Skirmish({ red });
    expect(advice(battle).tactic).toBe('dirty-fighters');
    expect(advice(battle.round([2, 2], advice(battle))).tactic).not.toBe('dirty-fighters');
  });

  it('drinks potions when they are worth an attack, and not before', () => {
    const hurt = (hp) => advice(new Skirmish({ red: { hd: 6, hp, resources: ['Healing Potions'] } }).phase([])).powers;
    expect([hurt(30), hurt(10)]).toEqual([undefined, [{ key: 'healing-potions' }]]);
  });

  it('moves archers behind the line after round 1', () => {
    const battle = new Skirmish({ red: [{ resources: ['Ranged Weapons'] }, {}] });
    expect([advice(battle).reserve, advice(battle.round([2, 2, 2, 2])).reserve]).toEqual([false, true]);
  });

  it('withdraws from a fight that it cannot win', () => {
    expect(advice(new Skirmish({ blue: { abilities: ['Incorporeal'] } }).round([2, 2])).tactic).toBe('withdraw');
    expect(advice(new Skirmish().round([2, 15])).tactic).toBe('standard-tactic');
  });
});
