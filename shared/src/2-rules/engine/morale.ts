import type { Term } from '../../1-core/figures/figure';
import type { Occasion } from '../catalogue/entry';
import type { Fighter } from './fighter';
import { rollKey, sumOf } from './log';
import { checkTargetOf, type Trace, total } from './sums';
import { withOther } from './wording';

const CHECK_NAMES: Partial<Record<Occasion, string>> = {
  rout: 'Rout check',
  withdraw: 'Withdraw check',
  hitAndRun: 'Hit and Run check',
};

/** A check that is not a rout check: failing it has its own result, unless the unit is afraid. */
export function moraleCheck(self: Fighter, occasion: Occasion, reason: string, forcedBy: Fighter | null): boolean {
  const passed = rollMorale(self, occasion, reason, forcedBy);
  if (!passed && self.afraid && self.standing) self.leave('routed', 'it failed a check while afraid');
  return passed;
}

export function routCheck(self: Fighter, reason: string): void {
  if (rollMorale(self, 'rout', reason, null)) return;
  if (self.is.steadfast && rollMorale(self, 'rout', 'a second try', null)) return;
  self.leave('routed');
}

/** One check for each enemy that is attacking it. */
export function withdrawChecks(self: Fighter, occasion: Occasion): Fighter['retreat'] {
  let passed = 0;
  let failed = 0;
  for (const foe of self.enemy.members) {
    if (!pursues(foe, self) || eludes(self, foe)) continue;
    if (moraleCheck(self, occasion, 'against {other}', foe)) passed++;
    else failed++;
    if (!self.standing) return 'none';
  }
  if (failed === 0) return 'leaving';
  return passed > 0 ? 'distant' : 'none';
}

/** The number that a Battlefield Command check must not exceed, or null without the proficiency. */
export function commandTarget({ outfit: { leader } }: Fighter): number | null {
  return leader?.proficiencies.includes('Battlefield Command') ? leader.leadership - 3 : null;
}

export function commandCheck(self: Fighter, target: number, reason: string): boolean {
  const { field, index } = self;
  const name = 'Battlefield Command check';
  const roll = field.events
    ? field.dice.roll(1, 20, `${self.label}: ${name}, ${reason}`, rollKey('command', index))
    : field.dice.roll(1, 20);
  const passed = roll <= target && roll < 20;
  if (field.events) {
    const needs = sumOf([
      { label: 'Leadership', amount: target + 3 },
      { label: 'Battlefield Command', amount: -3 },
      ...(target > 19 ? [{ label: 'A 20 always fails', amount: 19 - target }] : []),
    ]);
    field.log({ kind: 'check', unit: index, name, reason, dice: 'd20', roll, typed: field.typedMark, needs, passed });
  }
  return passed;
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
  for (const { name, run } of self.profile.eludes) if (run(self, pursuer) && !pursuer.immuneTo(name)) return true;
  return false;
}

function pursues(foe: Fighter, quarry: Fighter): boolean {
  // Both sides can break away in one step, so one that has just withdrawn still counts.
  return foe.attacking && foe.target === quarry && (foe.standing || foe.status === 'withdrawn');
}

function rollMorale(self: Fighter, occasion: Occasion, reason: string, forcedBy: Fighter | null): boolean {
  if (self.is.mindless) return true;
  const { field, index } = self;
  const trace: Trace = field.events && [];
  const pursuer = occasion === 'taunt' ? null : forcedBy;
  const target = checkTargetOf(self, occasion, trace) + (pursuer ? pursuit(self, pursuer, occasion, trace) : 0);
  const count = field.rules.moraleDice === 'd20' ? 1 : 2;
  const sides = count === 1 ? 20 : 10;
  self.checksThisRound++;
  if (trace === null) return field.dice.roll(count, sides) <= target;

  const name = CHECK_NAMES[occasion] ?? 'Morale check';
  const why = withOther(reason, forcedBy?.label ?? '');
  const roll = field.dice.roll(count, sides, `${self.label}: ${name}, ${why}`, rollKey(occasion, index));
  const passed = roll <= target;
  const dice = field.rules.moraleDice;
  field.log({
    kind: 'check',
    unit: index,
    name,
    reason,
    other: forcedBy?.index,
    dice,
    roll,
    typed: field.typedMark,
    needs: sumOf(trace),
    passed,
  });
  return passed;
}

/** What this pursuer lays on the check against it, and what any pursuer lays on all of them. */
function pursuit(self: Fighter, pursuer: Fighter, occasion: Occasion, trace: Trace): number {
  let sum = total(pursuer.profile.foeCheck, pursuer, self, occasion, trace);
  const counted: string[] = [];
  for (const foe of self.enemy.members) {
    if (foe.profile.quarryCheck.all.length === 0 || !pursues(foe, self)) continue;
    const terms: Term[] = [];
    total(foe.profile.quarryCheck, foe, self, occasion, terms);
    for (const term of terms) {
      const source = term.label.replace(/ \(.*/, '');
      if (term.cancelled || counted.includes(source)) continue;
      counted.push(source);
      trace?.push(term);
      sum += term.amount;
    }
  }
  return sum;
}
