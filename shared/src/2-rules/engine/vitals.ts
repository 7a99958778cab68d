import type { Occasion, Strategy, Tactic } from '../catalogue/entry';
import { named } from '../catalogue/lookup';
import { STANDARD_STRATEGY, STRATEGIES } from '../catalogue/strategies';
import { STANDARD_TACTIC, TACTICS } from '../catalogue/tactics';
import type { FieldStatus, MarkFigure, StoredMark, UnitProgress } from './state';

export const NOBODY = -1;
export const FOR_GOOD = 1_000_000;

export interface Mark {
  source: string;
  figure: MarkFigure | null;
  amount: number;
  set: boolean;
  against: number;
  occasion: Occasion | null;
  from: number;
  until: number;
}

type Pending = NonNullable<UnitProgress['pending']>[number];

export const NOTHING: readonly never[] = [];

/**
 * All of a unit that changes in play and lasts from one phase to the next.
 * Its lists are replaced, never changed, so that a forecast starts a trial by copying these fields alone.
 */
export class Vitals {
  hp = 0;
  status: FieldStatus = 'standing';
  reserve = false;
  tactic: Tactic = STANDARD_TACTIC;
  tacticChosen = false;
  tacticSince = 0;
  lured = NOBODY;
  strategy: Strategy = STANDARD_STRATEGY;
  strategyChosen = false;
  lastTarget = NOBODY;
  lastAttackRound = 0;
  meleed = NOBODY;
  afraid = false;
  surprised = false;
  shaken: string | null = null;
  checksThisRound = 0;
  engines = 0;
  shape: string | null = null;
  defeatedBy = NOBODY;
  marks: readonly Mark[] = NOTHING;
  tallies: readonly string[] = NOTHING;
  pending: readonly Pending[] = NOTHING;

  copy(from: Vitals): void {
    this.hp = from.hp;
    this.status = from.status;
    this.reserve = from.reserve;
    this.tactic = from.tactic;
    this.tacticChosen = from.tacticChosen;
    this.tacticSince = from.tacticSince;
    this.lured = from.lured;
    this.strategy = from.strategy;
    this.strategyChosen = from.strategyChosen;
    this.lastTarget = from.lastTarget;
    this.lastAttackRound = from.lastAttackRound;
    this.meleed = from.meleed;
    this.afraid = from.afraid;
    this.surprised = from.surprised;
    this.shaken = from.shaken;
    this.checksThisRound = from.checksThisRound;
    this.engines = from.engines;
    this.shape = from.shape;
    this.defeatedBy = from.defeatedBy;
    this.marks = from.marks;
    this.tallies = from.tallies;
    this.pending = from.pending;
  }
}

export function loadVitals(stored: UnitProgress, enginesBrought: number): Vitals {
  const vitals = new Vitals();
  vitals.hp = stored.hp;
  vitals.status = stored.status ?? 'standing';
  vitals.reserve = stored.reserve ?? false;
  vitals.tactic = named(TACTICS, stored.tactic ?? STANDARD_TACTIC.name, 'a tactic');
  vitals.tacticChosen = stored.tactic !== undefined;
  vitals.tacticSince = stored.tacticSince ?? 0;
  vitals.lured = stored.lured ?? NOBODY;
  vitals.strategy = named(STRATEGIES, stored.strategy ?? STANDARD_STRATEGY.name, 'a strategy');
  vitals.strategyChosen = stored.strategy !== undefined;
  vitals.lastTarget = stored.target ?? NOBODY;
  vitals.lastAttackRound = stored.attacked ?? 0;
  vitals.meleed = stored.meleed ?? NOBODY;
  vitals.afraid = stored.afraid ?? false;
  vitals.surprised = stored.surprised ?? false;
  vitals.shaken = stored.shaken ?? null;
  vitals.checksThisRound = stored.checks ?? 0;
  vitals.engines = Math.max(0, enginesBrought - (stored.enginesLost ?? 0));
  vitals.shape = stored.shape ?? null;
  vitals.defeatedBy = stored.defeatedBy ?? NOBODY;
  vitals.marks = stored.marks?.map(loadMark) ?? NOTHING;
  vitals.tallies = stored.tallies ?? NOTHING;
  vitals.pending = stored.pending ?? NOTHING;
  return vitals;
}

export function storeVitals(vitals: Vitals, enginesBrought: number): UnitProgress {
  return withoutBlanks({
    hp: vitals.hp,
    status: unless(vitals.status, 'standing'),
    reserve: unless(vitals.reserve, false),
    tactic: vitals.tacticChosen ? vitals.tactic.name : undefined,
    tacticSince: unless(vitals.tacticSince, 0),
    lured: unless(vitals.lured, NOBODY),
    strategy: vitals.strategyChosen ? vitals.strategy.name : undefined,
    target: unless(vitals.lastTarget, NOBODY),
    attacked: unless(vitals.lastAttackRound, 0),
    meleed: unless(vitals.meleed, NOBODY),
    afraid: unless(vitals.afraid, false),
    surprised: unless(vitals.surprised, false),
    shaken: vitals.shaken ?? undefined,
    checks: unless(vitals.checksThisRound, 0),
    enginesLost: unless(enginesBrought - vitals.engines, 0),
    shape: vitals.shape ?? undefined,
    defeatedBy: unless(vitals.defeatedBy, NOBODY),
    marks: listOrBlank(vitals.marks.map(storeMark)),
    tallies: listOrBlank(vitals.tallies),
    pending: listOrBlank(vitals.pending),
  });
}

export function loadMark(stored: StoredMark): Mark {
  return {
    source: stored.source,
    figure: stored.figure ?? null,
    amount: stored.amount ?? 0,
    set: stored.set ?? false,
    against: stored.against ?? NOBODY,
    occasion: stored.occasion ?? null,
    from: stored.from ?? 0,
    until: stored.until ?? FOR_GOOD,
  };
}

function storeMark(mark: Mark): StoredMark {
  return withoutBlanks({
    source: mark.source,
    figure: mark.figure ?? undefined,
    amount: unless(mark.amount, 0),
    set: unless(mark.set, false),
    against: unless(mark.against, NOBODY),
    occasion: mark.occasion ?? undefined,
    from: unless(mark.from, 0),
    until: unless(mark.until, FOR_GOOD),
  });
}

export function unless<T>(value: T, usual: T): T | undefined {
  return value === usual ? undefined : value;
}

function listOrBlank<T>(list: readonly T[]): T[] | undefined {
  return list.length > 0 ? [...list] : undefined;
}

/** The object as it would come back from a file. */
export function withoutBlanks<T extends object>(record: T): T {
  return Object.fromEntries(Object.entries(record).filter(([, value]) => value !== undefined)) as T;
}
