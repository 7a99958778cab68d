import { isSameSource, type Term } from '../../1-core/figures/figure';
import { rollLogged } from '../../1-core/figures/logged-roll';
import { packTerms } from '../../1-core/figures/packed-terms';
import type { EntryId } from '../../1-core/values/entry-ids';
import type { MoraleOccasion, Occasion } from '../catalogue/entry';
import type { Fighter } from './fighter';
import { type EventOf, rollKey } from './log';
import { checkTargetOf, type Trace, total } from './sums';
import { checkName, withOther } from './wording';

/** Why a check is made. `source` is the entry that called for it, and `other` the enemy that forced it. */
export interface MoraleCheck {
  occasion: MoraleOccasion;
  reason: string;
  source?: EntryId;
  other?: Fighter;
  retry?: true;
}

/** A check that is not a rout check: failing it has its own result, unless the unit is afraid. */
export function moraleCheck(self: Fighter, check: MoraleCheck): boolean {
  const passed = rollMorale(self, check);
  if (!passed && self.state.afraid && self.standing) self.leave('routed', 'it failed a check while afraid');
  return passed;
}

export function routCheck(self: Fighter, reason: string): void {
  if (rollMorale(self, { occasion: 'rout', reason })) return;
  if (self.is.steadfast && rollMorale(self, { occasion: 'rout', reason: 'a second try', retry: true })) return;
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
  return passed > 0 ? 'distant' : 'none';
}

/** The number that a Battlefield Command check must not exceed, or null without the proficiency. */
export function commandTarget({ rules: { leader } }: Fighter): number | null {
  return leader?.proficiencies.includes('battlefield-command') ? leader.leadership - 3 : null;
}

export function commandCheck(self: Fighter, target: number, reason: string): boolean {
  const most = Math.min(19, target);
  if (self.field.events === null) return self.field.dice.roll(1, 20) <= most;
  return logCheck(self, { occasion: 'command', reason }, 1, 20, most, [
    { label: 'Leadership', amount: target + 3 },
    { label: 'Battlefield Command', amount: -3 },
    ...(target > most ? [{ label: 'A 20 always fails', amount: most - target }] : []),
  ]);
}

export function commandChance(self: Fighter): number {
  return Math.min(19, Math.max(0, commandTarget(self) ?? 0)) / 20;
}

export function moraleChance(self: Fighter, occasion: Occasion): number {
  if (self.is.mindless) return 1;
  const target = Math.min(20, Math.max(0, checkTargetOf(self, occasion, null)));
  if (self.field.rules.moraleDice === 'd20') return target / 20;
  return target <= 11 ? (target * (target - 1)) / 200 : 1 - ((20 - target) * (21 - target)) / 200;
}

function eludes(self: Fighter, pursuer: Fighter): boolean {
  for (const { id, run } of self.effects.eludes) if (run(self, pursuer) && !pursuer.immuneTo(id)) return true;
  return false;
}

function pursues(foe: Fighter, quarry: Fighter): boolean {
  // Both sides can break away in one step, so one that has just withdrawn still counts.
  return foe.attacking && foe.target === quarry && (foe.standing || foe.state.status === 'withdrawn');
}

function rollMorale(self: Fighter, check: MoraleCheck): boolean {
  if (self.is.mindless) return true;
  const { field } = self;
  const { occasion, other } = check;
  const trace: Trace = field.events && [];
  const pursuer = occasion === 'resist' ? undefined : other;
  const target = checkTargetOf(self, occasion, trace) + (pursuer ? pursuit(self, pursuer, occasion, trace) : 0);
  const count = field.rules.moraleDice === 'd20' ? 1 : 2;
  const sides = count === 1 ? 20 : 10;
  self.state.checksThisRound++;
  return trace === null ? field.dice.roll(count, sides) <= target : logCheck(self, check, count, sides, target, trace);
}

function logCheck(
  self: Fighter,
  { occasion, reason, source, other, retry }: Omit<MoraleCheck, 'occasion'> & Pick<EventOf<'check'>, 'occasion'>,
  count: number,
  sides: number,
  target: number,
  terms: readonly Term[],
): boolean {
  const { field, index: unit } = self;
  const label = `${self.label}: ${checkName({ occasion, source })}, ${withOther(reason, other?.label ?? '')}`;
  const roll = rollLogged(field.dice, count, sides, label, rollKey(source ?? occasion, unit));
  const passed = roll.rolled <= target;
  const needs = packTerms(terms);
  field.log({ kind: 'check', unit, occasion, source, reason, other: other?.index, retry, ...roll, needs, passed });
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
