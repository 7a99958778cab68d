import type { Dice } from '../1-core/dice/dice';
import { SeededDice } from '../1-core/dice/dice';
import type { EntryId } from '../1-core/values/entry-ids';
import { conditionClash } from '../2-rules/engine/begin';
import type { BattleUnit, Setup, SideIndex, SideSetup } from '../2-rules/engine/state';
import type { Condition, Pickable } from '../2-rules/model/entry';
import { houseRulesSchema } from '../2-rules/model/house-rules';
import type { RuleSet } from '../2-rules/model/rule-set';
import type { OwnFields, RuleSetId } from '../2-rules/model/shapes';
import type { SizeRow } from '../2-rules/model/sizes';
import type { Troops } from '../2-rules/model/troops';
import { ALIGNMENTS } from '../2-rules/model/troops';
import { ratingAt } from '../2-rules/pathfinder/ladder';
import { LEARNED_TACTICS } from '../2-rules/pathfinder/tactics';
import { HIT_DICE } from '../2-rules/pathfinder/troops';
import { USUAL_RULE_SET } from '../2-rules/rule-sets/rule-sets';

interface OwnDraws {
  troops(dice: Dice, size: SizeRow): OwnFields<'troops'> & Pick<Troops, 'morale'>;
  leader(dice: Dice): OwnFields<'leader'>;
}

const OWN_FIELDS: Record<RuleSetId, OwnDraws> = {
  'mass-combat': {
    troops: (dice, { ratingModifier }) => ({
      move: 12,
      hd: Math.max(dice.roll(1, 5), -ratingModifier),
      ac: 10 + dice.roll(1, 8),
      morale: 8 + dice.roll(1, 8),
    }),
    leader: () => ({}),
  },
  pathfinder: {
    troops: (dice, { ratingModifier }) => ({
      feet: 30,
      cr: ratingAt(Math.max(0, 2 + dice.roll(1, 10) - ratingModifier)),
      hitDie: HIT_DICE[dice.roll(1, HIT_DICE.length) - 1],
      morale: dice.roll(1, 9) - 5,
      tactics: LEARNED_TACTICS.flatMap(({ id }) => (dice.roll(1, 5) === 1 ? [id] : [])),
    }),
    leader: (dice) => ({ charisma: dice.roll(1, 6) - 2, soldier: dice.roll(1, 12) }),
  },
};

/** Varied armies and fields from a seed, drawing on the whole catalogue, for tests and the benchmark. */
export class RandomArmies {
  private readonly dice: SeededDice;

  constructor(
    seed: number,
    private readonly ruleSet: RuleSet = USUAL_RULE_SET,
  ) {
    this.dice = SeededDice.fromSeed(seed);
  }

  battle(): Setup {
    const { shape } = houseRulesSchema;
    const rules = {
      ...this.ruleSet.houseRules.usual,
      moraleDice: this.oneOf(shape.moraleDice.options),
      routChecks: this.oneOf(shape.routChecks.options),
      fumble: this.oneOf(shape.fumble.options),
      partingAttack: this.chance(3),
    };
    const sides: Setup['sides'] = [this.side('Red'), this.side('Blue')];
    sides[1].conditions = sides[1].conditions.filter((id) => !sides[0].conditions.includes(id));
    return {
      ruleSet: this.ruleSet.id,
      rules,
      custom: [],
      conditions: this.conditions('field'),
      sides,
      units: [...this.army(0), ...this.army(1)],
    };
  }

  /** The same army on both sides of an even field, under the default rules. */
  mirror(): Setup {
    const army = this.army(0);
    return {
      ruleSet: this.ruleSet.id,
      rules: this.ruleSet.houseRules.usual,
      custom: [],
      conditions: this.conditions('field'),
      sides: [
        { name: 'Red', conditions: [] },
        { name: 'Blue', conditions: [] },
      ],
      units: [...army, ...army.map((unit): BattleUnit => ({ ...unit, side: 1 }))],
    };
  }

  private army(side: SideIndex): BattleUnit[] {
    return Array.from({ length: this.dice.roll(1, 6) }, (_, place) => this.unit(`Unit ${side}.${place}`, side));
  }

  private unit(name: string, side: SideIndex): BattleUnit {
    const { sizes, catalogue, leaders } = this.ruleSet;
    const own = OWN_FIELDS[this.ruleSet.id];
    const size = this.oneOf(sizes.slice(0, 7));
    const leader = {
      ...leaders.blank,
      name: `Leader of ${name}`,
      level: 8,
      leadership: 6 + this.dice.roll(1, 12),
      proficiencies: this.someOf(catalogue.proficiencies, 2).map(({ id }) => id),
      boons: this.someOf(catalogue.boons, 5).map((boon) => boon.id),
      ...own.leader(this.dice),
    };
    return {
      ...{ name, side, size: size.size, alignment: this.oneOf(ALIGNMENTS) },
      ...own.troops(this.dice, size),
      resources: this.someOf(catalogue.resources, 6).map((entry) => this.pick(entry)),
      abilities: this.someOf(catalogue.abilities, 18).map((entry) => ({
        ...this.pick(entry),
        ...(entry.ranged && { ranged: true }),
      })),
      ...(this.chance(2) && { leader }),
      ...(this.chance(8) && { reserve: true }),
    };
  }

  private pick({ id, value, tag }: Pickable): { key: EntryId; value?: number; tag?: string } {
    return {
      key: id,
      ...(value && { value: Math.max(value.least, this.dice.roll(1, 3)) }),
      ...(tag?.required && { tag: tag.choices ? this.oneOf(tag.choices).id : 'poison' }),
    };
  }

  private side(name: string): SideSetup {
    const part = (): number => this.dice.roll(1, 4) - 1;
    const defense = { walls: part(), water: part(), other: part() };
    return { name, conditions: this.conditions('side'), ...(this.chance(4) && { defense }) };
  }

  private conditions(scope: Condition['scope']): EntryId[] {
    const ids = this.someOf(this.ruleSet.catalogue.conditions, 8).flatMap((condition) =>
      condition.scope === scope ? [condition.id] : [],
    );
    return conditionClash(this.ruleSet, ids) ? [] : ids;
  }

  private chance(oneIn: number): boolean {
    return this.dice.roll(1, oneIn) === 1;
  }

  private oneOf<T>(list: readonly T[]): T {
    return list[this.dice.roll(1, list.length) - 1] as T;
  }

  private someOf<T>(list: readonly T[], oneIn: number): T[] {
    return list.filter(() => this.chance(oneIn));
  }
}
