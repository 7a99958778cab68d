import { SeededDice } from '../1-core/dice/dice';
import type { EntryId } from '../1-core/values/entry-ids';
import { ABILITIES } from '../2-rules/catalogue/abilities';
import { BOONS } from '../2-rules/catalogue/boons';
import { ALL_CONDITIONS, conditionClash } from '../2-rules/catalogue/conditions';
import type { Condition, Pickable } from '../2-rules/catalogue/entry';
import { RESOURCES } from '../2-rules/catalogue/resources';
import type { BattleUnit, Setup, SideIndex, SideSetup } from '../2-rules/engine/state';
import { DEFAULT_HOUSE_RULES, houseRulesSchema } from '../2-rules/troops/house-rules';
import { PROFICIENCIES } from '../2-rules/troops/leader';
import { SIZE_TABLE, SIZES } from '../2-rules/troops/sizes';
import { ALIGNMENTS } from '../2-rules/troops/troops';

/** Varied armies and fields from a seed, drawing on the whole catalogue, for tests and the benchmark. */
export class RandomArmies {
  private readonly dice: SeededDice;

  constructor(seed: number) {
    this.dice = SeededDice.fromSeed(seed);
  }

  battle(): Setup {
    const { shape } = houseRulesSchema;
    const rules = {
      ...DEFAULT_HOUSE_RULES,
      moraleDice: this.oneOf(shape.moraleDice.options),
      routChecks: this.oneOf(shape.routChecks.options),
      fumble: this.oneOf(shape.fumble.options),
      partingAttack: this.chance(3),
    };
    const sides: Setup['sides'] = [this.side('Red'), this.side('Blue')];
    sides[1].conditions = sides[1].conditions.filter((id) => !sides[0].conditions.includes(id));
    return {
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
      rules: DEFAULT_HOUSE_RULES,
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
    const size = this.oneOf(SIZES.slice(0, 7));
    const leader = {
      name: `Leader of ${name}`,
      level: 8,
      leadership: 6 + this.dice.roll(1, 12),
      proficiencies: this.someOf(PROFICIENCIES, 2).map(({ id }) => id),
      boons: this.someOf(BOONS, 5).map((boon) => boon.id),
      office: null,
      unlucky: false,
      pc: false,
    };
    return {
      ...{ name, side, size, move: 12, alignment: this.oneOf(ALIGNMENTS) },
      hd: Math.max(this.dice.roll(1, 5), -SIZE_TABLE[size].hdModifier),
      ac: 10 + this.dice.roll(1, 8),
      morale: 8 + this.dice.roll(1, 8),
      resources: this.someOf(RESOURCES, 6).map((entry) => this.pick(entry)),
      abilities: this.someOf(ABILITIES, 18).map((entry) => ({
        ...this.pick(entry),
        ...(entry.ranged && { ranged: true }),
      })),
      ...(this.chance(2) && { leader }),
      ...(this.chance(8) && { reserve: true }),
    };
  }

  private pick({ id, value, tag }: Pickable): { key: EntryId; value?: number; tag?: string } {
    return { key: id, ...(value && { value: this.dice.roll(1, 3) }), ...(tag?.required && { tag: 'poison' }) };
  }

  private side(name: string): SideSetup {
    const part = (): number => this.dice.roll(1, 4) - 1;
    const defense = { walls: part(), water: part(), other: part() };
    return { name, conditions: this.conditions('side'), ...(this.chance(4) && { defense }) };
  }

  private conditions(scope: Condition['scope']): EntryId[] {
    const ids = this.someOf(ALL_CONDITIONS, 8).flatMap((condition) =>
      condition.scope === scope ? [condition.id] : [],
    );
    return conditionClash(ids) ? [] : ids;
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
