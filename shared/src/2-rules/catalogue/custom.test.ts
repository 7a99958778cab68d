import { describe, expect, it } from 'vitest';
import { perform } from '../../6-app/registry/perform';
import { Playthrough } from '../../6-app/registry/playthrough';
import { Skirmish } from '../../testing/skirmish';
import { STRATEGIES } from '../entries/strategies';
import { troopFigures } from '../figures/troop-figures';
import { ABILITIES } from '../mass-combat/abilities';
import { BOONS, OFFICES } from '../mass-combat/boons';
import { CONDITIONS } from '../mass-combat/conditions';
import { RESOURCES } from '../mass-combat/resources';
import { MASS_COMBAT } from '../mass-combat/rule-set';
import { TACTICS } from '../mass-combat/tactics';
import { TROOP_DEFAULTS } from '../mass-combat/troops';
import { compileRule } from './custom';
import { readAbility, readResource, writePick } from './picks';

const effects = [
  { figure: 'om', amount: 3, when: 'againstMounted' },
  { figure: 'speed', amount: -1, when: 'always' },
];
const HEDGE = { id: 'rule:1', kind: 'ability', name: 'Pike Hedge', description: '', effects, retired: false };

describe('a GM’s own rule', () => {
  it('changes play, and is explained like any other', () => {
    const blue = [{ abilities: ['Bonded Mount'] }, {}];
    const battle = new Skirmish({ customRules: [HEDGE], red: { abilities: ['pike hedge'] }, blue });
    expect(battle.view(0).attack.om.terms).toContainEqual({
      label: 'Pike Hedge',
      amount: 3,
      source: { kind: 'ability', key: 'rule:1' },
    });
    expect(battle.round([15, 2, 2]).round([15, 2, 2], { unit: 0, target: 2 }).hp).toEqual([16, 9, 11]);
    expect(compileRule(MASS_COMBAT, HEDGE).summary).toBe('+3 OM against mounted units and −1 Speed.');
  });

  it('shows on the roster where it always applies', () => {
    const troops = { ...TROOP_DEFAULTS, name: 'Pikes', size: 'V', hd: 2, ac: 14, abilities: [{ key: HEDGE.id }] };
    expect(troopFigures(troops, { custom: [HEDGE] })).toMatchObject({ om: { value: 4 }, speed: { value: 3 } });
  });

  it('can be a boon', () => {
    const boon = { ...HEDGE, kind: 'boon', effects: [{ figure: 'damage', amount: 2, when: 'firstRound' }] };
    const battle = new Skirmish({ customRules: [boon], red: { commander: { boons: ['Pike Hedge'] } } });
    expect(battle.round([11, 2]).round([11, 2]).hp[1]).toBe(16 - 3 - 1);
  });

  it('is saved and retired, and refused where it could not work', () => {
    const game = new Playthrough({ name: 'War', polities: [{ name: 'Aldmark', treasury: 20 }] });
    const form = { kind: 'ability', name: 'Pike Hedge', effects };
    const id = game.act('rule.save', form);
    game.act('rule.retire', { id });
    expect(game.war.get(id)).toMatchObject({ name: 'Pike Hedge', retired: true });

    const refusal = (changes) => perform(game.war, 'rule.save', { ...form, ...changes }).failure;
    expect(refusal({ name: 'TRAMPLE' })).toMatchObject({ field: 'name' });
    expect(refusal({ name: 'Mire', effects: [{ figure: 'speed', amount: 1, when: 'melee' }] })).toMatchObject({
      field: 'effects.0.when',
    });
  });
});

describe('the catalogue', () => {
  it('holds the whole rulebook', () => {
    const lists = [
      CONDITIONS.filter(({ circumstance }) => !circumstance),
      TACTICS,
      STRATEGIES,
      BOONS,
      OFFICES,
      RESOURCES,
      ABILITIES,
    ];
    expect(lists.map((list) => new Set(list.map(({ name }) => name)).size)).toEqual([11, 14, 5, 10, 11, 7, 47]);
  });

  it.each([
    [' blind fighting ', 'Blind-Fighting'],
    ['SPELLCASTING(ranged,2)', 'Spellcasting (2, ranged)'],
    ['immunity (ability drain)', 'Immunity (Ability Damage/Drain)'],
  ])('reads %j', (text, written) => {
    expect(writePick(readAbility(MASS_COMBAT, text))).toBe(written);
  });

  it.each([
    ['Regenaration (4)', 'The nearest is “Regeneration”'],
    ['Flite', 'The nearest is “Flight”'],
    ['Regeneration', 'Regeneration needs a number'],
    ['Spellcasting (99)', 'from 0 to 10'],
    ['Trample (2)', 'Trample does not take “2”'],
    ['Immunity (Posion)', 'The nearest is “Poison”'],
  ])('refuses %j', (text, cause) => {
    expect(() => readAbility(MASS_COMBAT, text)).toThrow(cause);
  });

  it('takes a bare Siege Engine for one', () => {
    expect(readResource(MASS_COMBAT, 'siege engine')).toEqual({ key: 'siege-engines', value: 1 });
  });
});
