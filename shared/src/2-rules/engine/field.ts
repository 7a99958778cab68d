import type { Dice } from '../../1-core/dice/dice';
import { defined } from '../../1-core/values/defined';
import type { EntryId } from '../../1-core/values/entry-ids';
import type { Phase } from '../model/entry';
import type { StoredFighter } from '../model/fighter-state';
import type { HouseRules } from '../model/house-rules';
import type { RuleSet } from '../model/rule-set';
import { ruleSetIn } from '../rule-sets/rule-sets';
import { tickOf } from './clock';
import { Fighter } from './fighter';
import { labelsOf } from './labels';
import type { BattleEvent } from './log';
import { Side } from './side';
import type { BattleResult, BattleState, BattleUnit } from './state';
import { STEP, type Steps } from './steps';
import { type UnitRules, unitRulesOf, withCondition } from './unit-rules';

/** Dice on which every Morale check that can pass does, for looking ahead without rolling. */
const LOWEST_DICE: Dice = { typed: false, roll: (count) => count };

const NONE_SUMMONED: readonly EntryId[] = [];

/** A battle in play: built from a stored state, changed in place by the steps, and stored again or reset. */
export class Field {
  readonly fighters: Fighter[] = [];
  declare readonly sides: readonly [Side, Side];
  declare readonly ruleSet: RuleSet;
  declare readonly rules: HouseRules;
  /** Whether anything but wounds calls for a rout check. */
  declare readonly heedsShocks: boolean;
  /** What a natural 20 multiplies damage by. */
  declare readonly onATwenty: number;
  declare readonly dice: Dice;
  /** Whether the GM has set any figure outright, which most battles can skip looking for. */
  declare readonly overruled: boolean;
  /**
   * The first of a chain, through `next`, of the units that began this phase on the field.
   * A phase passes over them a dozen times, and following a chain costs far less than iterating an array.
   */
  first: Fighter | null = null;
  /** Whether a unit has come or gone since the roll was called. */
  changed = false;
  /** Whether any unit has had an order, or the built-in commander. Until then there is nothing to decide. */
  commanded = false;
  /** The steps in which a unit on the field may have a part. The roll call lists them, and what happens later adds to them. */
  steps: Steps = 0;
  /** Whether the declarations of the coming Ranged or Melee phase have been made already. */
  declared = false;
  round = 1;
  phase: Phase = 'tactics';
  result: BattleResult | null = null;
  /** Where events are written. A forecast leaves it null, and then no label or term is built. */
  events: BattleEvent[] | null = null;
  /** The conditions that powers have laid on it since it was built. */
  summoned: readonly EntryId[] = NONE_SUMMONED;
  private kept = { declared: false, steps: 0, summoned: NONE_SUMMONED };
  private labels: string[] = [];

  constructor(
    readonly start: BattleState,
    dice: Dice = LOWEST_DICE,
  ) {
    this.dice = dice;
    const { setup, progress } = start;
    this.ruleSet = ruleSetIn(setup);
    this.rules = setup.rules;
    this.heedsShocks = this.ruleSet.morale.heedsShocks(setup.rules);
    this.onATwenty = this.ruleSet.battle.doublesOnTwenty ? 2 : 1;
    this.sides = [new Side(0, setup.sides[0], progress.sides[0]), new Side(1, setup.sides[1], progress.sides[1])];
    this.overruled = progress.units.some(({ marks }) => marks?.some(({ set }) => set));

    for (const [index, rules] of unitRulesOf(start).entries()) this.enlist(rules, progress.units[index] ?? { hp: 0 });
    this.reset();
  }

  get tick(): number {
    return tickOf(this.round, this.phase);
  }

  labelOf(index: number): string {
    if (this.labels.length !== this.fighters.length) {
      this.labels = labelsOf({ sides: this.start.setup.sides, units: this.fighters.map(({ troops }) => troops) });
    }
    return this.labels[index] ?? '';
  }

  enlist(rules: UnitRules, stored: StoredFighter, parent: Fighter | null = null): Fighter {
    const fighter = new Fighter(this, this.fighters.length, rules, stored, parent);
    this.fighters.push(fighter);
    fighter.side.members.push(fighter);
    fighter.side.count(fighter);
    if (this.summoned.length > 0) fighter.adopt(fighter.tactic);
    this.changed = true;
    return fighter;
  }

  /** Has `reset` keep what has been declared since it was built. Nothing else may have happened. */
  keepDeclarations(): void {
    this.kept = { declared: true, steps: this.steps, summoned: this.summoned };
    for (const fighter of this.fighters) fighter.saveStart();
  }

  /** Back to the state that it was built from. */
  reset(): void {
    const { fighters, sides, kept } = this;
    const { progress } = this.start;
    while (fighters.length > progress.units.length) fighters.pop()?.side.members.pop();
    this.round = progress.round;
    this.phase = progress.phase;
    this.result = progress.result ?? null;
    this.declared = kept.declared;
    this.summoned = kept.summoned;
    sides[0].reset();
    sides[1].reset();
    for (const fighter of fighters) {
      fighter.reset();
      fighter.side.count(fighter);
    }
    this.callTheRoll();
    this.steps |= kept.steps;
  }

  callTheRoll(): void {
    this.changed = false;
    this.steps = 0;
    this.sides[0].countRouted();
    this.sides[1].countRouted();
    let last: Fighter | null = null;
    this.first = null;
    this.sides[0].first = null;
    this.sides[1].first = null;
    for (const fighter of this.fighters) {
      fighter.next = null;
      fighter.fleeing = false;
      if (fighter.state.status !== 'standing' && fighter.state.lingers === 0) {
        fighter.clearPhase();
        continue;
      }
      if (last === null) this.first = fighter;
      else last.next = fighter;
      fighter.side.first ??= fighter;
      last = fighter;
      this.steps |= fighter.effects.steps | (fighter.state.pending.length > 0 ? STEP.harm : 0);
    }
  }

  store(): BattleState {
    const setup = this.summoned.reduce(withCondition, this.start.setup);
    const spawn = this.fighters.slice(setup.units.length).map(spawnRecord);
    return {
      setup: spawn.length > 0 ? { ...setup, units: [...setup.units, ...spawn] } : setup,
      progress: defined({
        round: this.round,
        phase: this.phase,
        sides: [this.sides[0].store(), this.sides[1].store()],
        units: this.fighters.map((fighter) => fighter.store()),
        result: this.result ?? undefined,
      }),
    };
  }

  summon(condition: EntryId): void {
    this.summoned = [...this.summoned, condition];
    for (const fighter of this.fighters) fighter.adopt(fighter.tactic);
  }

  log(event: BattleEvent): void {
    this.events?.push(defined(event));
  }

  end(result: BattleResult): void {
    this.result = result;
    for (let self = this.first; self !== null; self = self.next) self.depart();
    if (this.events) this.log({ kind: 'end', ...result });
  }
}

function spawnRecord({ troops, parent }: Fighter): BattleUnit {
  return defined({ ...troops, spawnOf: parent?.index });
}
