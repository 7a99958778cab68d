import type { Figure } from '../../1-core/figures/figure';
import { figureOf, isSameSource, type Term } from '../../1-core/figures/figure';
import { rollLogged } from '../../1-core/figures/logged-roll';
import { packTerms } from '../../1-core/figures/packed-terms';
import type { EntryId } from '../../1-core/values/entry-ids';
import type { MoraleOccasion, Occasion } from '../model/entry';
import type { Fighter } from './fighter';
import { type EventOf, rollKey } from './log';
import { checkTotalOf, type Trace, total } from './sums';
import { checkName, withOther } from './wording';

/** Why a check is made. `source` is the entry that called for it. */
export interface MoraleCheck {
  occasion: MoraleOccasion | 'fear';
  reason: string;
  source?: EntryId;
  /** The enemy that the log names: a taunter or a pursuer. */
  other?: Fighter;
  /** The enemy whose rule it resists. */
  forcedBy?: Fighter;
  retry?: true;
}

/** A check that is not a rout check: failing it has its own result, unless the unit is afraid. */
export function moraleCheck(self: Fighter, check: MoraleCheck): boolean {
  const passed = rollMorale(self, check);
  if (!passed && self.state.afraid && self.standing) self.leave('routed', 'it failed a check while afraid');
  return passed;
}

export function routCheck(self: Fighter, reason: string): void {
  if (self.is.neverRouts || rollMorale(self, { occasion: 'rout', reason })) return;
  if (self.effects.steadies?.(self) && rollMorale(self, { occasion: 'rout', reason: 'a second try', retry: true }))
    return;
  self.leave('routed');
}

/** One check for each enemy that is attacking it. */
export function withdrawChecks(
  self: Fighter,
  occasion: 'withdraw' | 'breakAway',
  source?: EntryId,
): Fighter['retreat'] {
  let passed = 0;
  let failed = 0;
  for (const other of self.enemy.members) {
    if (!pursues(other, self) || eludes(self, other)) continue;
    if (moraleCheck(self, { occasion, reason: 'against {other}', source, other })) passed++;
    else failed++;
    if (!self.standing) return 'none';
  }
  if (failed === 0) return 'leaving';
  return passed > 0 ? self.ruleSet.battle.partWithdrawal : 'none';
}

export function commandCheck(self: Fighter, { value, terms }: Figure, reason: string): boolean {
  const most = Math.min(19, value);
  if (self.field.events === null) return self.field.dice.roll(1, 20) <= most;
  const needs = [...terms, ...(value > most ? [{ label: 'A 20 always fails', amount: most - value }] : [])];
  return logCheck(self, { occasion: 'command', reason }, { count: 1, sides: 20 }, needs, null);
}

export function commandChance({ rules }: Fighter): number {
  return Math.min(19, Math.max(0, rules.command?.value ?? 0)) / 20;
}

/** Without a DC, the dice must not exceed the unit's total. With one, they are added to it. */
export function passes(rolled: number, sum: number, dc: number | null): boolean {
  return dc === null ? rolled <= sum : rolled + sum >= dc;
}

export function moraleChance(self: Fighter, occasion: Occasion): number {
  if (self.is.mindless || (occasion === 'rout' && self.is.neverRouts)) return 1;
  const { ruleSet, rules } = self.field;
  const sum = checkTotalOf(self, occasion, null);
  const dc = ruleSet.morale.dcOf(occasion, undefined);
  const { count, sides } = ruleSet.morale.dice(rules);
  // Dice are as likely to fall so far above their least as so far below their most.
  return chanceOfAtMost(dc === null ? sum : count * (sides + 1) - (dc - sum), count, sides);
}

function chanceOfAtMost(most: number, count: number, sides: number): number {
  return waysToAtMost(most, count, sides) / sides ** count;
}

function waysToAtMost(most: number, count: number, sides: number): number {
  if (count === 1) return Math.min(sides, Math.max(0, most));
  let ways = 0;
  for (let face = 1; face <= sides; face++) ways += waysToAtMost(most - face, count - 1, sides);
  return ways;
}

function eludes(self: Fighter, pursuer: Fighter): boolean {
  for (const { id, run } of self.effects.eludes) if (run(self, pursuer) && !pursuer.immuneTo(id)) return true;
  return false;
}

function pursues(foe: Fighter, quarry: Fighter): boolean {
  // Both sides can break away in one step, so one that has just withdrawn still counts.
  const presses = foe.attacking || (foe.state.stalled > 0 && !foe.state.reserve && !foe.holding);
  return presses && foe.target === quarry && (foe.standing || foe.state.status === 'withdrawn');
}

function rollMorale(self: Fighter, check: MoraleCheck): boolean {
  if (self.is.mindless) return true;
  const { field } = self;
  const { morale } = field.ruleSet;
  const { occasion, other, forcedBy } = check;
  const pursuer = forcedBy ? undefined : other;
  const opposed = pursuer !== undefined && morale.opposed;
  if (opposed && pursuer.is.mindless) return isHeldBy(self, pursuer);

  const trace: Trace = field.events && [];
  const dcTrace: Trace = trace && [];
  const sum = checkTotalOf(self, occasion, trace) + (pursuer ? pursuit(self, pursuer, occasion, trace) : 0);
  const dc = opposed ? toBeat(pursuer, self, dcTrace) : morale.dcOf(occasion, forcedBy);
  const dice = morale.dice(field.rules);
  self.state.checksThisRound++;
  if (trace === null) return passes(field.dice.roll(dice.count, dice.sides), sum, dc);
  const against = dc === null ? null : opposed ? dcTrace : [{ label: 'DC', amount: dc }];
  return logCheck(self, { ...check, occasion: occasion === 'fear' ? 'resist' : occasion }, dice, trace, against);
}

/** The pursuer's side of an opposed check, as the DC that beats it. */
function toBeat(pursuer: Fighter, quarry: Fighter, trace: Trace): number {
  const { dice, rules, ruleSet } = pursuer.field;
  const { count, sides } = ruleSet.morale.dice(rules);
  const label = trace ? `${pursuer.label}: Morale check, to keep ${quarry.label} from getting away` : undefined;
  const rolled = dice.roll(count, sides, label, trace ? rollKey('pursuit', pursuer.index) : undefined);
  trace?.push({ label: `The pursuer’s roll${dice.typed ? ' (typed)' : ''}`, amount: rolled });
  const sum = checkTotalOf(pursuer, 'pursuit', trace);
  trace?.push({ label: 'To beat it', amount: 1 });
  return rolled + sum + 1;
}

/** A pursuer that never fails a check cannot be beaten in one. */
function isHeldBy(self: Fighter, pursuer: Fighter): false {
  if (self.field.events)
    pursuer.note(pursuer.sourceOf('mindless'), 'never wavers, and keeps {other} from getting away', self);
  return false;
}

function logCheck(
  self: Fighter,
  { occasion, reason, source, other, retry }: Omit<MoraleCheck, 'occasion'> & Pick<EventOf<'check'>, 'occasion'>,
  { count, sides }: { count: number; sides: number },
  terms: Term[],
  dc: Term[] | null,
): boolean {
  const { field, index: unit } = self;
  const label = `${self.label}: ${checkName({ occasion, source })}, ${withOther(reason, other?.label ?? '')}`;
  const roll = rollLogged(field.dice, count, sides, label, rollKey(source ?? occasion, unit));
  const passed = passes(roll.rolled, figureOf(terms).value, dc && figureOf(dc).value);
  const sums = dc ? { bonus: packTerms(terms), dc: packTerms(dc) } : { needs: packTerms(terms) };
  field.log({ kind: 'check', unit, occasion, source, reason, other: other?.index, retry, ...roll, ...sums, passed });
  return passed;
}

/** What this pursuer lays on the check against it, and what any pursuer lays on all of them, each source once. */
function pursuit(self: Fighter, pursuer: Fighter, occasion: Occasion, trace: Trace): number {
  let sum = total(pursuer.effects.foeCheck, pursuer, self, occasion, trace);
  const counted: Term[] = [];
  for (const foe of self.enemy.members) {
    if (foe.effects.quarryCheck.all.length === 0 || !pursues(foe, self)) continue;
    const terms: Term[] = [];
    total(foe.effects.quarryCheck, foe, self, occasion, terms);
    for (const term of terms) {
      if (term.cancelled || counted.some(({ source }) => source && isSameSource(term.source, source))) continue;
      counted.push(term);
      sum += term.amount;
    }
  }
  trace?.push(...counted);
  return sum;
}
