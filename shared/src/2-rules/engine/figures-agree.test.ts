import { expect, it } from 'vitest';
import { SeededDice } from '../../1-core/dice/dice';
import { RandomArmies } from '../../testing/random-armies';
import { RULE_FIGURES } from '../catalogue/custom-rule';
import { troopFigures } from '../figures/troop-figures';
import { MASS_COMBAT } from '../mass-combat/rule-set';
import { TROOP_DEFAULTS } from '../mass-combat/troops';
import { beginBattle } from './begin';
import { Field } from './field';
import { traced } from './preview';
import { acOf, moraleOf, omOf } from './sums';

const COHORT = { ...TROOP_DEFAULTS, name: 'Cohort', size: 'V', hd: 2, ac: 14, side: 0 };
/** These depend on the enemy, so a roster leaves them out. They all hold against a plain cohort. */
const BY_THE_ENEMY = ['aquatic', 'incorporeal', 'mobility', 'significant-defense'];

const ownRule = (name, figure, amount) => ({
  ...{ id: 'rule:1', kind: 'ability', name, description: '', retired: false },
  effects: [{ figure, amount, when: 'always' }],
});

/** As a battle begins against a plain cohort, on a clear field. */
function inBattle(unit, custom) {
  const sides = ['Red', 'Blue'].map((name) => ({ name, conditions: [] }));
  const setup = {
    rules: MASS_COMBAT.houseRules.usual,
    custom,
    conditions: [],
    sides,
    units: [unit, { ...COHORT, side: 1 }],
  };
  const [self, foe] = new Field(beginBattle(setup)).fighters;
  return {
    om: traced((trace) => omOf(self, foe, 'melee', trace)),
    ac: traced((trace) => acOf(self, foe, 'melee', trace)),
    morale: traced((trace) => moraleOf(self, trace)),
    values: { om: omOf(self, foe, 'melee', null), ac: acOf(self, foe, 'melee', null), morale: moraleOf(self, null) },
    hp: self.maxHp,
    rating: self.rating,
  };
}

it('the roster and the battle agree on every figure, term for term', () => {
  const dice = SeededDice.fromSeed(11);
  const oneOf = (list) => list[dice.roll(1, list.length) - 1];
  for (let seed = 0; seed < 40; seed++) {
    for (const troops of new RandomArmies(seed).battle().units) {
      const custom = [
        ownRule(oneOf(['Zeal', 'Ruling: Zeal', 'Unit HD', 'Morale stops at 20']), oneOf(RULE_FIGURES), 3),
      ];
      const unit = {
        ...troops,
        side: 0,
        abilities: [...troops.abilities.filter(({ key }) => !BY_THE_ENEMY.includes(key)), { key: 'rule:1' }],
        leader: troops.leader && { ...troops.leader, unlucky: oneOf([true, false]) },
        ...{ unpaidWeeks: oneOf([0, 2]), disease: oneOf([0, 3]), drained: oneOf([true, false]) },
        rulings: Array.from({ length: oneOf([0, 1, 4]) }, () => ({
          ...{ name: oneOf(['Zeal', 'Mounts']), figure: oneOf(['om', 'ac', 'morale']) },
          ...{ mode: oneOf(['add', 'set']), amount: dice.roll(1, 25) - 3 },
        })),
      };
      const { om, ac, morale, hp, rating } = troopFigures(unit, { ...unit, custom });
      const values = { om: om.value, ac: ac.value, morale: morale.value };
      const roster = { om, ac, morale, values, hp: hp.value, rating: rating.value };
      expect(JSON.stringify(inBattle(unit, custom)), `seed ${seed}`).toBe(JSON.stringify(roster));
    }
  }
});

it('an ability named "Ruling: Zeal" counts once, and is no ruling', () => {
  const custom = [ownRule('Ruling: Zeal', 'om', 3)];
  const rulings = [{ name: 'Omen', figure: 'ac', mode: 'add', amount: 1 }];
  const unit = { ...COHORT, abilities: [{ key: 'rule:1' }], rulings };
  const terms = [
    { label: 'Unit HD', amount: 4 },
    { label: 'Ruling: Zeal', amount: 3, source: { kind: 'ability', key: 'rule:1' } },
  ];
  expect(troopFigures(unit, { ...unit, custom }).om).toEqual({ value: 7, terms });
  expect(inBattle(unit, custom).om).toEqual({ value: 7, terms });
  expect(inBattle(unit, custom).ac.terms.at(-1)).toMatchObject({ source: { kind: 'ruling' }, secret: true });
});
