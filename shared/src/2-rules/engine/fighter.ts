import { diceNotation } from '../../1-core/dice/table-dice';
import type { Blow, Occasion, Phase, Strategy, Tactic, Traits } from '../catalogue/entry';
import type { FighterApi, Marking } from '../catalogue/fighter-api';
import { STANDARD_STRATEGY } from '../catalogue/strategies';
import { STANDARD_TACTIC } from '../catalogue/tactics';
import { maxHpOf, type Size, unitHdOf } from '../troops/sizes';
import { strike } from './attack';
import { tickOf } from './clock';
import type { Field } from './field';
import { rollKey } from './log';
import { moraleCheck, withdrawChecks } from './morale';
import type { DeclaredPower, ResolvedOrder } from './orders';
import type { Outfit } from './outfit';
import type { Profile } from './profile';
import type { Side } from './side';
import type { BattleUnit, FieldStatus, UnitProgress } from './state';
import { FOR_GOOD, loadVitals, NOBODY, NOTHING, storeVitals, unless, Vitals, withoutBlanks } from './vitals';

/**
 * One unit in a battle that is being played.
 * Here and in `Field` and `Profile`, fields that the constructor sets are `declare`d. A plain field would start out
 * undefined, and V8 would then check its type on every read, which slows a forecast by a sixth.
 */
export class Fighter extends Vitals implements FighterApi {
  declare readonly field: Field;
  declare readonly index: number;
  declare readonly outfit: Outfit;
  declare readonly troops: BattleUnit;
  declare readonly side: Side;
  declare readonly enemy: Side;
  declare readonly unitHd: number;
  declare readonly baseOm: number;
  declare readonly baseAc: number;
  declare readonly maxHp: number;
  /** The round in which it was spawned, or 0. */
  declare readonly raised: number;
  declare profile: Profile;
  declare is: Traits;

  next: Fighter | null = null;

  // Who decides for it.
  given: ResolvedOrder | null = null;
  auto = false;
  /** One bit for each given power that has had its turn. */
  powersTried = 0;

  // What it has decided, and what has befallen it, in this phase.
  nextTactic: Tactic | null = null;
  nextStrategy: Strategy | null = null;
  nextReserve = false;
  target: Fighter | null = null;
  attacking = false;
  /** It came through step 1, and so has its say in step 2 whatever befalls it there. */
  ready = false;
  attacked = false;
  holding = false;
  powers: readonly DeclaredPower[] = NOTHING;
  retreat: 'none' | 'distant' | 'leaving' = 'none';
  hpAtStart = 0;
  incoming = 0;
  dealt = 0;
  readonly blow: Blow = { om: 0, ac: 0, occasion: 'melee' };
  hurt = false;
  hurtBy = NOBODY;
  critted = false;
  frightened = false;
  /** A rule has already made use of its defeat. */
  claimed = false;
  /** The hp that the built-in commander expects it to have left, once the attacks already planned have landed. */
  hpExpected = 0;

  declare private readonly startVitals: Vitals;
  declare private readonly startProfile: Profile;

  constructor(
    field: Field,
    index: number,
    outfit: Outfit,
    stored: UnitProgress,
    readonly parent: Fighter | null,
  ) {
    super();
    this.field = field;
    this.index = index;
    this.outfit = outfit;
    const { unit } = outfit;
    this.troops = unit;
    this.side = field.sides[unit.side];
    this.enemy = field.sides[unit.side === 0 ? 1 : 0];
    this.unitHd = unitHdOf(unit);
    this.baseOm = Math.floor(this.unitHd);
    this.baseAc = unit.ac;
    this.maxHp = maxHpOf(unit) | 0;
    this.raised = stored.raised ?? 0;
    this.startVitals = loadVitals(stored, outfit.engines);
    this.startProfile = outfit.profile(this.startVitals.tactic, this.startVitals.shape);
    this.profile = this.startProfile;
    this.is = this.profile.is;
    this.reset();
  }

  reset(): void {
    this.copy(this.startVitals);
    this.profile = this.startProfile;
    this.is = this.startProfile.is;
    this.powersTried = 0;
  }

  clearPhase(): void {
    this.nextStrategy = null;
    this.target = null;
    this.attacking = false;
    this.attacked = false;
    this.holding = false;
    this.powers = NOTHING;
    this.retreat = 'none';
    this.hpAtStart = this.hp;
    this.dealt = 0;
    this.hurt = false;
    this.hurtBy = NOBODY;
    this.critted = false;
    this.frightened = false;
    this.claimed = false;
  }

  store(): UnitProgress {
    const { engines, leaderFell } = this.outfit;
    const fixed = withoutBlanks({ raised: unless(this.raised, 0), leaderFell: unless(leaderFell, false) });
    return { ...storeVitals(this, engines), ...fixed };
  }

  /** Its name, told from any namesake's. It is for the GM, and never goes into the log. */
  get label(): string {
    return this.field.labelOf(this.index);
  }

  get standing(): boolean {
    return this.hp > 0 && this.status === 'standing';
  }

  get routed(): boolean {
    return this.status === 'routed' || this.troops.routed === true;
  }

  get round(): number {
    return this.field.round;
  }

  get phase(): Phase {
    return this.field.phase;
  }

  immuneTo(ability: string): boolean {
    return this.profile.immune.length > 0 && this.profile.immune.includes(ability);
  }

  declared(power: string): string | null {
    for (const use of this.powers) if (use.name === power) return use.choice;
    return null;
  }

  tally(name: string): number {
    let count = 0;
    for (const tallied of this.tallies) if (tallied === name) count++;
    return count;
  }

  addTally(name: string): void {
    this.tallies = [...this.tallies, name];
  }

  bears(source: string): boolean {
    for (const mark of this.marks) if (mark.source === source) return true;
    return false;
  }

  mark({ source, figure, amount = 0, against, occasion, lasts }: Marking): void {
    const { round, phase } = this.field;
    const now = tickOf(round, phase);
    const mark = {
      source,
      figure: figure ?? null,
      amount,
      set: false,
      against: against?.index ?? NOBODY,
      occasion: occasion ?? null,
      from: lasts === 'from the next phase' ? now + 1 : 0,
      until: lasts === 'phase' ? now : lasts === 'round' ? tickOf(round, 'melee') : FOR_GOOD,
    };
    this.marks = [...this.marks, mark];
  }

  roll(count: number, sides: number, purpose: string): number {
    const { field } = this;
    if (field.events === null) return field.dice.roll(count, sides);
    const roll = field.dice.roll(count, sides, `${this.label}: ${purpose}`, rollKey(purpose, this.index));
    const dice = diceNotation({ count, sides });
    field.log({ kind: 'roll', unit: this.index, purpose, dice, roll, typed: field.typedMark });
    return roll;
  }

  check(occasion: Occasion, reason: string, forcedBy?: Fighter): boolean {
    return moraleCheck(this, occasion, reason, forcedBy ?? null);
  }

  strike(purpose: string, target: Fighter, om: number, ac: number): boolean {
    return strike(this, purpose, target, om, ac);
  }

  heal(amount: number, source: string): void {
    this.setHp(Math.min(this.maxHp, this.hp + amount), source);
  }

  harm(amount: number, source: string): void {
    this.hurt = true;
    this.setHp(Math.max(0, this.hp - amount), source);
  }

  harmLater(sides: number, source: string, by: FighterApi): void {
    this.pending = [...this.pending, { source, sides, by: by.index }];
    if (this.standing) this.note(source, 'will take damage as the next phase begins');
  }

  frighten(source: string): void {
    this.afraid = true;
    this.frightened = true;
    this.note(source, 'is afraid, and cannot attack in its next phase');
  }

  breakAway(occasion: Occasion, reason: string): void {
    if (withdrawChecks(this, occasion) === 'leaving') this.withdraw(reason);
  }

  withdraw(reason: string): void {
    this.leave('withdrawn', reason);
  }

  leave(status: Exclude<FieldStatus, 'standing'>, reason?: string): void {
    const { side, field } = this;
    if (this.status === 'standing') side.onField--;
    if (status === 'defeated' && this.status === 'standing') side.lost++;
    if (status === 'routed') side.routedThisPhase++;
    this.status = status;
    field.changed = true;
    this.pending = NOTHING;
    if (field.events)
      field.log({ kind: 'status', unit: this.index, status, by: unless(this.defeatedBy, NOBODY), reason });
  }

  /** Changes tactic with no check and no word in the log. */
  adopt(tactic: Tactic): void {
    this.tactic = tactic;
    this.profile = this.outfit.profile(tactic, this.shape);
    this.is = this.profile.is;
  }

  revert(what: 'tactic' | 'strategy'): void {
    if (what === 'strategy') {
      this.strategy = STANDARD_STRATEGY;
    } else {
      this.adopt(STANDARD_TACTIC);
      this.tacticSince = 0;
    }
    if (this.field.events) this.field.log({ kind: 'orders', unit: this.index, [what]: this[what].name });
  }

  takeShape(ability: string | null): void {
    this.shape = ability;
    this.adopt(this.tactic);
  }

  raise(size: Size, source: string): void {
    const outfit = this.outfit.spawnOutfit(size);
    const spawn = this.field.enlist(outfit, { hp: maxHpOf(outfit.unit), raised: this.round }, this);
    spawn.auto = this.auto;
    this.note(source, 'raises {other}', spawn);
  }

  note(source: string, text: string, other?: FighterApi): void {
    if (this.field.events) this.field.log({ kind: 'effect', unit: this.index, source, text, other: other?.index });
  }

  private setHp(hp: number, source: string): void {
    const change = hp - this.hp;
    this.hp = hp;
    if (this.field.events && change !== 0) this.field.log({ kind: 'hp', unit: this.index, source, change, hp });
  }
}
