import type { Figure, Source } from '../../1-core/figures/figure';
import type { EntryId } from '../../1-core/values/entry-ids';
import { attempt } from '../../1-core/values/result';
import { entryName, markName } from '../catalogue/names';
import { STRATEGIES } from '../entries/strategies';
import type { Defense } from '../model/defense';
import type { Phase } from '../model/entry';
import type { FieldStatus, Mark, MarkFigure } from '../model/fighter-state';
import type { Listed } from '../model/lookup';
import { ambushPair } from './ambush';
import { areParted } from './attack';
import { whenIs } from './clock';
import { changeStrategies, declare, isJump } from './declare';
import { idleReason, powerFault, SURPRISED, strategyFault, tacticFault, UNREADY } from './faults';
import { Field } from './field';
import type { Fighter } from './fighter';
import { targetFault } from './legality';
import { commandChance, moraleChance } from './morale';
import { fighterAt, giveOrder, handOver } from './orders';
import { type AmbushPreview, type AttackPreview, previewAmbush, previewAttack, traced } from './preview';
import { closePhase, enterMelee, playPhase } from './round';
import type { BattleState, Order, Plan, SideIndex } from './state';
import { checkTotalOf, moraleOf } from './sums';
import { changeCheck, needsCheck } from './tactics-phase';

export interface Choice extends Listed {
  /** Why the rules do not allow it, or null. */
  fault: string | null;
  /** The check that taking it needs, and the chance to pass. */
  check: { by: 'morale' | 'command'; chance: number } | null;
}

export interface PowerChoice extends Listed {
  phases: readonly Phase[];
  choices: readonly EntryId[];
  onAlly: boolean;
  usesLeft: number | null;
  /** Why it cannot be declared for the next phase, with any of its choices; or null. */
  fault: string | null;
}

export interface MarkView {
  name: string;
  source: Source;
  figure: MarkFigure;
  amount: number;
  set: boolean;
  /** The last phase in which it holds, or null for the whole battle. */
  until: { round: number; phase: Phase } | null;
}

/** What is known of every unit at little cost. */
export interface UnitSummary {
  index: number;
  /** Told from any namesake's. */
  name: string;
  side: SideIndex;
  hp: number;
  maxHp: number;
  status: FieldStatus;
  reserve: boolean;
  /** Whom it attacks in the next phase of fighting, if its orders are carried out. */
  attacks: number | null;
}

export interface UnitView extends UnitSummary {
  tactic: EntryId;
  strategy: EntryId;
  afraid: boolean;
  surprised: boolean;
  /** A natural 1 has cost it its next attack. */
  stalled: boolean;
  /** It is beaten, but has a last attack to make. */
  lingers: boolean;
  leaderFell: boolean;
  hasCommand: boolean;
  engines: number;
  /** The name of the ability that it has borrowed. */
  shape: string | null;
  /** The names of the sources of damage that it will take as the next phase begins. */
  pending: string[];
  morale: Figure;
  /** Its total in a rout check now; the DC, or null if it rolls under that total; and the chance to pass one roll. */
  routCheck: Figure;
  routDc: number | null;
  routCheckChance: number;
  marks: MarkView[];
  /** The entries that bear on it, from which the GM can exempt it. */
  sources: EntryId[];
  tactics: Choice[];
  strategies: Choice[];
  powers: PowerChoice[];
  targets: { unit: number; fault: string | null }[];
  /** Its attack in the next phase of fighting, if its orders are carried out; or else why it makes none. */
  attack: AttackPreview | null;
  idle: string | null;
  /** When that phase is a Ranged one: its attack in the Melee phase after, had no shot changed anything. */
  later: AttackPreview | null;
}

type Foreseen = Pick<UnitView, 'attack' | 'idle' | 'targets'>;

const NO_ATTACK: Foreseen = { attack: null, idle: null, targets: [] };

export interface BattleOverview {
  /** The phase that the attacks are previewed for. */
  fighting: 'ranged' | 'melee';
  ambush: AmbushPreview | null;
  /** Defense is what the siege engines have left. */
  sides: { name: string; defense: Defense }[];
  units: UnitSummary[];
  /** Worked out when it is asked for, so that a screen pays only for the units in view. */
  detailOf: (unit: number) => UnitView | undefined;
}

/** A battle between phases, as a screen shows it. Units in `auto` are previewed as the commander would play them. */
export function overviewOf(state: BattleState, orders: readonly Order[] = [], auto?: Plan['auto']): BattleOverview {
  const now = new Field(state);
  const ahead = lookAhead(state, orders, auto);
  const fighting = ahead.phase === 'ranged' ? 'ranged' : 'melee';
  const later = fighting === 'ranged' ? intoMelee(lookAhead(state, orders, auto)) : null;
  const pair = now.phase === 'ambush' ? ambushPair(now) : null;
  const summaryOf = (self: Fighter): UnitSummary => {
    const { index, label: name, maxHp } = self;
    const { hp, status, reserve } = self.state;
    const attacks = foeOf(fighterAt(ahead, index), fighting)?.index ?? null;
    return { index, name, side: self.side.index, hp, maxHp, status, reserve, attacks };
  };
  return {
    fighting,
    ambush: pair && previewAmbush(...pair),
    sides: now.sides.map(({ index, walls, water, other }) => ({
      name: state.setup.sides[index].name,
      defense: { walls, water, other },
    })),
    units: now.fighters.map(summaryOf),
    detailOf(unit): UnitView | undefined {
      const self = now.fighters[unit];
      if (!self) return undefined;
      return {
        ...summaryOf(self),
        ...describe(self),
        ...foresee(fighterAt(ahead, unit), fighting),
        later: later && attackOf(fighterAt(later, unit), 'melee'),
      };
    },
  };
}

export interface BattleView extends BattleOverview {
  units: UnitView[];
}

/** The overview with every unit in full. */
export function viewBattle(...asked: Parameters<typeof overviewOf>): BattleView {
  const overview = overviewOf(...asked);
  return { ...overview, units: overview.units.flatMap(({ index }) => overview.detailOf(index) ?? []) };
}

/** The field as the next phase of fighting would find it, had every check on the way been passed. */
function lookAhead(state: BattleState, orders: readonly Order[], auto: Plan['auto']): Field {
  const field = new Field(state);
  if (field.result) return field;
  // An order that cannot be read is reported by `orderFaults`; here the unit simply carries on.
  for (const order of orders) attempt(() => giveOrder(field, order));
  handOver(field, { auto });
  if (field.phase === 'ambush') field.phase = 'tactics';
  if (field.phase === 'tactics') playPhase(field);
  declare(field, field.phase === 'ranged' ? 'ranged' : 'melee');
  if (field.phase === 'melee') changeStrategies(field);
  return field;
}

function intoMelee(field: Field): Field {
  closePhase(field);
  enterMelee(field);
  declare(field, 'melee');
  changeStrategies(field);
  return field;
}

function foeOf(self: Fighter, phase: 'ranged' | 'melee'): Fighter | null {
  const { attacking, target, field } = self;
  return isInPlay(self) && attacking && target && !field.result && !areParted(self, target, phase) ? target : null;
}

function isInPlay({ standing, state }: Fighter): boolean {
  return standing || state.lingers > 0;
}

function attackOf(self: Fighter, phase: 'ranged' | 'melee'): AttackPreview | null {
  const foe = foeOf(self, phase);
  return foe && previewAttack(self, foe, phase);
}

function foresee(self: Fighter, phase: 'ranged' | 'melee'): Foreseen {
  if (!isInPlay(self) || self.field.result) return NO_ATTACK;
  const foes = self.enemy.members.filter(({ exposed }) => exposed);
  const targets = foes.map((foe) => ({ unit: foe.index, fault: targetFault(self, foe, phase) }));
  const attack = attackOf(self, phase);
  if (attack) return { attack, idle: null, targets };
  const busy = self.holding ? 'Holding' : self.powers.find(({ power }) => power.forgoesAttack)?.name;
  return { attack: null, idle: idleReason(self, phase) ?? busy ?? 'No enemy in reach', targets };
}

function describe(self: Fighter): Omit<UnitView, keyof UnitSummary | keyof Foreseen | 'later'> {
  const { afraid, surprised, shape, leaderFell } = self.state;
  return {
    ...{ afraid, surprised, leaderFell },
    stalled: self.state.stalled > 0,
    lingers: self.state.lingers > 0,
    shape: shape && entryName(shape),
    engines: self.engines,
    tactic: self.tactic.id,
    strategy: self.strategy.id,
    hasCommand: self.rules.command !== null,
    pending: self.state.pending.map(({ source }) => entryName(source)),
    morale: traced((trace) => moraleOf(self, trace)),
    routCheck: traced((trace) => checkTotalOf(self, 'rout', trace)),
    routDc: self.ruleSet.morale.dcOf('rout', undefined),
    routCheckChance: moraleChance(self, 'rout'),
    marks: self.state.marks.flatMap(viewMark),
    sources: [...new Set(self.rules.active.flatMap(({ id }) => id ?? []))],
    tactics: tacticChoices(self),
    strategies: strategyChoices(self),
    powers: powerChoices(self),
  };
}

function viewMark({ source, figure, amount, set = false, until }: Mark): MarkView[] {
  return figure
    ? [{ name: markName(source), source, figure, amount, set, until: until === undefined ? null : whenIs(until) }]
    : [];
}

function tacticChoices(self: Fighter): Choice[] {
  const by = changeCheck(self, undefined);
  const check = { by, chance: by === 'command' ? commandChance(self) : moraleChance(self, 'tactic') };
  const ambushed = self.state.surprised ? SURPRISED : self.state.unready ? UNREADY : null;
  return self.ruleSet.catalogue.tactics.map((tactic) => ({
    id: tactic.id,
    name: tactic.name,
    fault: tactic === self.tactic ? null : (ambushed ?? tacticFault(self, tactic)),
    check: needsCheck(self, tactic) ? check : null,
  }));
}

function strategyChoices(self: Fighter): Choice[] {
  return STRATEGIES.map((strategy) => ({
    id: strategy.id,
    name: strategy.name,
    fault: strategy === self.strategy ? null : self.state.surprised ? SURPRISED : strategyFault(self, strategy),
    check: isJump(self, strategy) ? { by: 'morale', chance: moraleChance(self, 'strategy') } : null,
  }));
}

function powerChoices(self: Fighter): PowerChoice[] {
  return self.effects.powers.map((held) => {
    const { id, name, power } = held;
    const choices = power.choices?.map((choice) => choice.id);
    const faults = (choices ?? ['' as const]).map((choice) => powerFault(self, held, choice, self.phase));
    return {
      id,
      name,
      phases: power.phases,
      choices: choices ?? [],
      onAlly: power.onAlly ?? false,
      usesLeft: power.limit === undefined ? null : Math.max(0, power.limit - self.tally(id)),
      fault: self.state.surprised ? SURPRISED : faults.includes(null) ? null : (faults[0] ?? null),
    };
  });
}
