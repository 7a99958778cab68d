import { rollLogged } from '../../1-core/figures/logged-roll';
import { defined } from '../../1-core/values/defined';
import type { EntryId } from '../../1-core/values/entry-ids';
import { entryName } from '../catalogue/names';
import { STANDARD_STRATEGY, STRATEGIES } from '../entries/strategies';
import { STANDARD_TACTIC } from '../entries/tactics';
import type { Blow, Phase, Strategy, Tactic, Trait, Traits } from '../model/entry';
import type { FighterApi, Marking } from '../model/fighter-api';
import type { FieldStatus, FighterState, Mark, StoredFighter } from '../model/fighter-state';
import { FIGHTER_STATE, NOBODY, restore } from '../model/fighter-state';
import { entryOf } from '../model/lookup';
import type { RuleSet } from '../model/rule-set';
import type { Size } from '../model/sizes';
import { inWords } from '../model/words';
import { maxHpOf, ratingOf, SIZE_TABLE } from '../troops/sizes';
import { strike } from './attack';
import { tickOf } from './clock';
import type { EffectLists } from './effect-lists';
import type { Field } from './field';
import { rollKey } from './log';
import { type MarkSums, sumMarks } from './mark-sums';
import { moraleCheck, withdrawChecks } from './morale';
import type { DeclaredPower, ResolvedOrder } from './orders';
import type { Side } from './side';
import type { BattleUnit } from './state';
import { STEP } from './steps';
import type { UnitRules } from './unit-rules';

const NO_POWERS: readonly DeclaredPower[] = [];

/** What a trial of a forecast begins with: the unit's state and what follows from it, and anything that it has declared. */
type Start = Pick<
  Fighter,
  | 'state'
  | 'tactic'
  | 'strategy'
  | 'effects'
  | 'is'
  | 'marked'
  | 'gained'
  | 'powersTried'
  | 'powers'
  | 'target'
  | 'nextStrategy'
  | 'attacking'
  | 'holding'
>;

/**
 * One unit in a battle that is being played.
 * Here and in `Field` and `EffectLists`, fields that the constructor sets are `declare`d. A plain field would start out
 * undefined, and V8 would then check its type on every read, which slows a forecast.
 */
export class Fighter implements FighterApi {
  declare readonly field: Field;
  declare readonly index: number;
  declare readonly rules: UnitRules;
  declare readonly troops: BattleUnit;
  declare readonly side: Side;
  declare readonly enemy: Side;
  declare readonly rating: number;
  declare readonly wholeRating: number;
  declare readonly ratingInAHeal: number;
  declare readonly maxHp: number;

  declare readonly state: FighterState;
  // What follows from its state.
  declare tactic: Tactic;
  declare strategy: Strategy;
  declare effects: EffectLists;
  declare is: Traits;
  declare marked: MarkSums;

  next: Fighter | null = null;

  // Who decides for it.
  order: ResolvedOrder | null = null;
  auto = false;
  /** One bit for each ordered power that has had its turn. */
  powersTried = 0;

  // What it has decided, and what has befallen it, in this phase.
  nextTactic: Tactic | null = null;
  nextStrategy: Strategy | null = null;
  nextReserve = false;
  target: Fighter | null = null;
  attacking = false;
  /** It came through step 1, and so has its say in step 2 whatever befalls it there. */
  ready = false;
  /** Whom it has attacked hand to hand. */
  meleeing = NOBODY;
  holding = false;
  powers: readonly DeclaredPower[] = NO_POWERS;
  /** The traits that those powers give it. */
  gained: Partial<Traits> | null = null;
  retreat: 'none' | 'distant' | 'leaving' = 'none';
  hpAtStart = 0;
  incoming = 0;
  dealt = 0;
  readonly blow: Blow = { om: 0, ac: 0, occasion: 'melee' };
  hurt = false;
  hurtBy = NOBODY;
  critted = false;
  frightened = false;
  /** It has routed since the roll was called. */
  fleeing = false;
  /** A rule has already made use of its defeat. */
  claimed = false;
  /** The hp that the built-in commander expects it to have left, once the attacks already planned have landed. */
  hpExpected = 0;
  /** What each further point of damage to it is worth to that commander. */
  worth = 0;

  declare private start: Start;

  constructor(
    field: Field,
    index: number,
    rules: UnitRules,
    stored: StoredFighter,
    readonly parent: Fighter | null,
  ) {
    const { unit } = rules;
    this.field = field;
    this.index = index;
    this.rules = rules;
    this.troops = unit;
    this.side = field.sides[unit.side];
    this.enemy = field.sides[unit.side === 0 ? 1 : 0];
    this.rating = ratingOf(unit);
    this.wholeRating = Math.floor(this.rating) | 0;
    this.ratingInAHeal = field.ruleSet.troops.ratingInAHeal(this.rating);
    this.maxHp = maxHpOf(unit) | 0;
    const state = FIGHTER_STATE.fill(stored);
    this.state = state;
    this.tactic = entryOf(field.ruleSet.catalogue.tactics, state.tactic ?? STANDARD_TACTIC.id, 'a tactic');
    this.strategy = entryOf(STRATEGIES, state.strategy ?? STANDARD_STRATEGY.id, 'a strategy');
    this.effects = rules.effects(this.tactic, state.shape);
    this.is = this.effects.is;
    this.marked = sumMarks(state.marks);
    this.saveStart();
  }

  /** Makes this the moment that `reset` returns to. */
  saveStart(): void {
    const {
      tactic,
      strategy,
      effects,
      is,
      marked,
      gained,
      powersTried,
      powers,
      target,
      nextStrategy,
      attacking,
      holding,
    } = this;
    const state = { ...this.state };
    this.start = {
      state,
      tactic,
      strategy,
      effects,
      is,
      marked,
      gained,
      powersTried,
      powers,
      target,
      nextStrategy,
      attacking,
      holding,
    };
  }

  reset(): void {
    const { start } = this;
    restore(this.state, start.state);
    this.clearPhase();
    this.tactic = start.tactic;
    this.strategy = start.strategy;
    this.effects = start.effects;
    this.is = start.is;
    this.marked = start.marked;
    this.gained = start.gained;
    this.powersTried = start.powersTried;
    this.powers = start.powers;
    this.target = start.target;
    this.nextStrategy = start.nextStrategy;
    this.attacking = start.attacking;
    this.holding = start.holding;
  }

  clearPhase(): void {
    this.nextStrategy = null;
    this.target = null;
    this.attacking = false;
    this.meleeing = NOBODY;
    this.holding = false;
    if (this.powers !== NO_POWERS) this.dropPowers();
    this.retreat = 'none';
    this.hpAtStart = this.state.hp;
    this.dealt = 0;
    this.hurt = false;
    this.hurtBy = NOBODY;
    this.critted = false;
    this.frightened = false;
    this.claimed = false;
  }

  dropPowers(): void {
    this.powers = NO_POWERS;
    this.gained = null;
    this.is = this.effects.is;
  }

  store(): StoredFighter {
    const { state } = this;
    return { hp: state.hp, ...FIGHTER_STATE.trim({ ...state, marks: state.marks.map(defined) }) };
  }

  /** Its name, told from any namesake's. It is for the GM, and never goes into the log. */
  get label(): string {
    return this.field.labelOf(this.index);
  }

  get standing(): boolean {
    return this.state.hp > 0 && this.state.status === 'standing';
  }

  /** Whether an attack can still take anything from it. */
  get exposed(): boolean {
    return this.state.hp > 0 && (this.state.status === 'standing' || this.state.lingers > 0);
  }

  get ruleSet(): RuleSet {
    return this.field.ruleSet;
  }

  get men(): number {
    return SIZE_TABLE[this.troops.size].men;
  }

  get routed(): boolean {
    return this.state.status === 'routed' || this.troops.routed === true;
  }

  get engines(): number {
    return Math.max(0, this.rules.engines - this.state.enginesLost);
  }

  get defeatedBy(): number | undefined {
    return this.state.defeatedBy === NOBODY ? undefined : this.state.defeatedBy;
  }

  get round(): number {
    return this.field.round;
  }

  get phase(): Phase {
    return this.field.phase;
  }

  immuneTo(ability: EntryId): boolean {
    return this.effects.immune.length > 0 && this.effects.immune.includes(ability);
  }

  declared(power: EntryId): EntryId | null {
    for (const use of this.powers) if (use.id === power) return use.choice;
    return null;
  }

  tally(key: EntryId): number {
    let count = 0;
    for (const tallied of this.state.tallies) if (tallied === key) count++;
    return count;
  }

  addTally(key: EntryId): void {
    this.state.tallies = appended(this.state.tallies, key);
  }

  bears(key: EntryId, on?: Marking['figure']): boolean {
    for (const { source, figure } of this.state.marks) {
      if (source.key === key && source.kind !== 'ruling' && (on === undefined || figure === on)) return true;
    }
    return false;
  }

  mark({ source, figure, amount = 0, against, occasion, lasts }: Marking): void {
    const { round, tick } = this.field;
    const from = lasts === 'from the next phase' ? tick + 1 : undefined;
    const until = lasts === 'phase' ? tick : lasts === 'round' ? tickOf(round, 'melee') : undefined;
    const mark = { source, figure, amount, against: against?.index, occasion, from, until };
    this.setMarks(appended(this.state.marks, mark));
  }

  /** The one way to change them, since `marked` must follow. */
  setMarks(marks: Mark[]): void {
    this.state.marks = marks;
    this.marked = sumMarks(marks);
  }

  gain(trait: Trait): void {
    this.gained = { ...this.gained, [trait]: true };
    this.adopt(this.tactic);
  }

  roll(count: number, sides: number, source: EntryId): number {
    const { field } = this;
    if (field.events === null) return field.dice.roll(count, sides);
    const roll = rollLogged(
      field.dice,
      count,
      sides,
      `${this.label}: ${entryName(source)}`,
      rollKey(source, this.index),
    );
    field.log({ kind: 'roll', unit: this.index, source, ...roll });
    return roll.rolled;
  }

  resist(source: EntryId, reason: string, other: Fighter): boolean {
    return moraleCheck(this, { occasion: 'resist', reason, source, other, forcedBy: other });
  }

  resistFear(source: EntryId, forcedBy: Fighter): boolean {
    const reason = this.field.events ? `struck by ${entryName(source)}` : '';
    return moraleCheck(this, { occasion: 'fear', reason, source, forcedBy });
  }

  strike(source: EntryId, target: Fighter, om: number, ac: number): boolean {
    return strike(this, source, target, om, ac);
  }

  heal(amount: number, source: EntryId): void {
    this.setHp(Math.min(this.maxHp, this.state.hp + amount), source);
  }

  harm(amount: number, source: EntryId): void {
    this.hurt = true;
    this.setHp(Math.max(0, this.state.hp - amount), source);
  }

  harmLater(sides: number, source: EntryId, by: FighterApi): void {
    this.state.pending = appended(this.state.pending, { source, sides, by: by.index });
    this.field.steps |= STEP.harm;
    if (this.standing) this.note(source, 'will take damage as the next phase begins');
  }

  frighten(source: EntryId): void {
    this.state.afraid = true;
    this.frightened = true;
    this.note(source, 'is afraid, and cannot attack in its next phase');
  }

  loseEngine(): void {
    this.state.enginesLost++;
  }

  breakAway(source: EntryId, reason: string): void {
    if (withdrawChecks(this, 'breakAway', source) === 'leaving') this.withdraw(reason);
  }

  withdraw(reason: string): void {
    this.leave('withdrawn', reason);
  }

  leave(status: Exclude<FieldStatus, 'standing'>, reason?: string): void {
    const { side, field } = this;
    const stood = this.state.status === 'standing';
    if (stood) side.onField--;
    if (stood && status === 'defeated') side.lost++;
    if (status === 'routed') side.routedThisPhase++;
    this.fleeing = status === 'routed';
    this.state.status = status;
    field.changed = true;
    if (this.state.pending.length > 0) this.state.pending = [];
    if (field.events) field.log({ kind: 'status', unit: this.index, status, by: this.defeatedBy, reason });
    if (stood && this.is.diesHard && (status === 'defeated' || status === 'routed')) this.linger();
  }

  /** Its last stand is over, made or not. */
  depart(): void {
    if (this.state.lingers === 0) return;
    this.state.lingers = 0;
    this.side.lingering--;
    this.field.changed = true;
  }

  /** The entry from which it has a trait, for the log. */
  sourceOf(trait: Trait): EntryId | undefined {
    return this.rules.active.find(({ effects, cancelled }) => !cancelled && effects.traits?.includes(trait))?.id;
  }

  /** Fights with this tactic from here on, with no check and no word in the log. */
  adopt(tactic: Tactic): void {
    this.tactic = tactic;
    const { summoned } = this.field;
    const rules = summoned.length === 0 ? this.rules : summoned.reduce((before, id) => before.under(id), this.rules);
    this.effects = rules.effects(tactic, this.state.shape);
    this.field.steps |= this.effects.steps;
    this.is = this.gained === null ? this.effects.is : { ...this.effects.is, ...this.gained };
  }

  revert(what: 'tactic' | 'strategy'): void {
    if (what === 'strategy') {
      this.strategy = STANDARD_STRATEGY;
    } else {
      this.adopt(STANDARD_TACTIC);
      this.state.tacticSince = 0;
    }
    this.state[what] = this[what].id;
    if (this.field.events) this.field.log({ kind: 'orders', unit: this.index, [what]: this[what].id });
  }

  takeShape(ability: EntryId | null): void {
    this.state.shape = ability;
    this.adopt(this.tactic);
  }

  summon(condition: EntryId): void {
    this.field.summon(condition);
    this.note(condition, 'changes the weather for the rest of the battle');
  }

  raise(size: Size, source: EntryId): void {
    const rules = this.rules.ofSpawn(size);
    const spawn = this.field.enlist(rules, { hp: maxHpOf(rules.unit), raised: this.round }, this);
    spawn.auto = this.auto;
    this.note(source, 'raises {other}', spawn);
  }

  noteBattering(source: EntryId): void {
    if (!this.field.events) return;
    const defense = this.enemy.walls + this.enemy.water + this.enemy.other;
    this.field.log({
      kind: 'effect',
      unit: this.index,
      source,
      text: `batters the enemy’s Defense down to ${defense}`,
      defense,
    });
  }

  note(source: EntryId | undefined, text: string, other?: FighterApi): void {
    const { field, index: unit } = this;
    if (field.events)
      field.log({ kind: 'effect', unit, source, text: inWords(field.ruleSet.words, text), other: other?.index });
  }

  private linger(): void {
    this.state.lingers = this.field.tick;
    this.state.reserve = false;
    this.side.lingering++;
    if (this.field.events) this.note(this.sourceOf('diesHard'), 'stays to fight one more Melee phase');
  }

  private setHp(hp: number, source: EntryId): void {
    const change = hp - this.state.hp;
    this.state.hp = hp;
    if (this.field.events && change !== 0) this.field.log({ kind: 'hp', unit: this.index, source, change, hp });
  }
}

/** Most of these lists are empty, and spreading one costs many times as much as a new one. */
export function appended<T>(list: readonly T[], item: T): T[] {
  return list.length === 0 ? [item] : [...list, item];
}
