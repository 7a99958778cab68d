import type { Term } from '../../1-core/figures/figure';
import { plain } from '../../1-core/text/format';
import type { Occasion } from '../catalogue/entry';
import type { Fighter } from './fighter';
import { rollKey, sumOf } from './log';
import { acOf, applies, damageBonusOf, omOf, share, type Trace, total } from './sums';

/** Whether a rule such as Flight keeps the two apart in this phase. */
export function areParted(attacker: Fighter, target: Fighter, occasion: Occasion): boolean {
  return (attacker.profile.evasive || target.profile.evasive) && partedBy(attacker, target, occasion) !== null;
}

export function partedBy(attacker: Fighter, target: Fighter, occasion: Occasion): string | null {
  for (const { name, run } of target.profile.parts) {
    if (run(target, attacker, target, occasion) && !attacker.immuneTo(name)) return name;
  }
  for (const { name, run } of attacker.profile.parts) if (run(attacker, attacker, target, occasion)) return name;
  return null;
}

/** Works out one attack. Its damage waits in `incoming` until all of the phase's attacks land together. */
export function attack(self: Fighter, foe: Fighter, occasion: Occasion, parting: boolean): void {
  const { field, blow } = self;
  const working: Working | null = field.events === null ? null : { om: [], ac: [], steps: [], parting };
  const om = omOf(self, foe, occasion, working?.om ?? null);
  const ac = acOf(foe, self, occasion, working?.ac ?? null);
  const roll = working === null ? field.dice.roll(1, 20) : rollLabelled(self, foe, parting);
  const typed = working !== null && field.dice.typed;
  const steps = working?.steps ?? null;
  blow.om = om;
  blow.ac = ac;
  blow.occasion = occasion;

  if (roll === 1) {
    const victim = fumbleVictim(self, foe, occasion);
    victim.incoming += fumbleDamage(self, victim, ac - om - 1, steps);
  } else if (roll + om > ac || roll === 20) {
    self.dealt = hitDamage(self, foe, occasion, roll + om - ac, roll === 20, steps);
    foe.incoming += self.dealt;
    if (roll === 20 && self.dealt > 0) foe.critted = true;
  }
  if (working !== null) logAttack(self, foe, roll, typed, working);
}

/** The terms of one attack, gathered for the log. */
interface Working {
  om: Term[];
  ac: Term[];
  steps: Term[];
  parting: boolean;
}

function logAttack(
  self: Fighter,
  foe: Fighter,
  roll: number,
  typed: boolean,
  { om, ac, steps, parting }: Working,
): void {
  const { occasion } = self.blow;
  self.field.log({
    kind: 'attack',
    unit: self.index,
    target: foe.index,
    ranged: occasion === 'ranged' || undefined,
    parting: parting || undefined,
    roll,
    typed: typed || undefined,
    om: sumOf(om),
    ac: sumOf(ac),
    damage: steps.length > 0 ? sumOf(steps) : undefined,
    fumbleOn: roll === 1 && steps.length > 0 ? fumbleVictim(self, foe, occasion).index : undefined,
  });
}

/** An Offense check that deals no damage and cannot fumble. */
export function strike(
  self: Fighter,
  purpose: string,
  foe: Fighter,
  om: number,
  ac: number,
  omTrace: Trace = null,
  acTrace: Trace = null,
): boolean {
  const { field, index } = self;
  if (field.events === null) return field.dice.roll(1, 20) + om > ac;
  const roll = field.dice.roll(1, 20, `${self.label}: ${purpose} against ${foe.label}`, rollKey(purpose, index));
  const passed = roll + om > ac;
  const sums = {
    om: sumOf(omTrace ?? [{ label: 'OM', amount: om }]),
    ac: sumOf(acTrace ?? [{ label: 'AC', amount: ac }]),
  };
  field.log({ kind: 'strike', unit: index, target: foe.index, purpose, roll, typed: field.typedMark, ...sums, passed });
  return passed;
}

/** The fraction of an attack's damage that gets through. */
export function damageShare(self: Fighter, foe: Fighter, occasion: Occasion, trace: Trace): number {
  if (!self.profile.fractional && !foe.profile.fractional) return 1;
  return (
    share(self.profile.dealtShare, self, foe, occasion, trace) *
    share(foe.profile.takenShare, foe, self, occasion, trace)
  );
}

function hitDamage(
  self: Fighter,
  foe: Fighter,
  occasion: Occasion,
  margin: number,
  crit: boolean,
  steps: Trace,
): number {
  const fractions: Trace = steps && [];
  const fraction = damageShare(self, foe, occasion, fractions);
  let damage = 1;
  if (margin <= 0) {
    steps?.push({ label: 'A natural 20 always deals 1', amount: 1 });
  } else {
    steps?.push({ label: 'Margin', amount: margin });
    damage = margin + damageBonusOf(self, foe, occasion, steps);
    if (self.profile.damageDice.length > 0 && fraction > 0) damage += rollDamageDice(self, foe, occasion, steps);
    if (damage < 1) damage = step(damage, 1, 'A hit deals at least 1', steps);
    if (crit) damage = step(damage, 2 * damage, 'Doubled by a natural 20', steps);
    damage += total(self.profile.lateDamage, self, foe, occasion, steps);
  }
  return fraction === 1 ? damage : scale(damage, fraction, fractions, steps);
}

function rollDamageDice(self: Fighter, foe: Fighter, occasion: Occasion, steps: Trace): number {
  let sum = 0;
  for (const modifier of self.profile.damageDice) {
    if (!applies(modifier, self, foe, occasion)) continue;
    const amount = self.roll(1, modifier.die, modifier.label);
    steps?.push({ label: modifier.label, amount });
    sum += amount;
  }
  return sum;
}

/** From round 2, a shot that goes wide hits the first friend that was in melee with its target. */
export function fumbleVictim(self: Fighter, foe: Fighter, occasion: Occasion): Fighter {
  if (occasion !== 'ranged' || self.round === 1) return self;
  return self.side.members.find((friend) => friend !== self && friend.meleed === foe.index && friend.standing) ?? self;
}

export function fumbleDamage(self: Fighter, victim: Fighter, shortfall: number, steps: Trace): number {
  const { fumble } = self.field.rules;
  if (shortfall <= 0 || fumble === 'off' || victim.is.bodiless) return 0;
  steps?.push({ label: 'AC less the check', amount: shortfall });
  const fractions: Trace = steps && [];
  const fraction = share(self.profile.fumbleShare, self, self, 'melee', fractions);
  const damage = fraction === 1 ? shortfall : scale(shortfall, fraction, fractions, steps);
  const cap = Math.max(1, self.baseOm);
  return fumble === 'capped' && damage > cap ? step(damage, cap, 'Capped at Unit HD', steps) : damage;
}

/** Rounded down once, and at least 1 unless nothing gets through. */
function scale(damage: number, fraction: number, fractions: Trace, steps: Trace): number {
  const scaled = fraction === 0 ? 0 : Math.max(1, Math.floor(damage * fraction));
  const label = fractions?.map((term) => `${term.label} × ${term.amount === 0.75 ? '¾' : plain(term.amount)}`);
  return step(damage, scaled, label?.join(', ') ?? '', steps);
}

function step(before: number, after: number, label: string, steps: Trace): number {
  steps?.push({ label, amount: after - before });
  return after;
}

function rollLabelled(self: Fighter, foe: Fighter, parting: boolean): number {
  const label = `${self.label}: ${parting ? 'parting attack' : 'attack'} on ${foe.label}`;
  return self.field.dice.roll(1, 20, label, rollKey(parting ? 'parting' : 'attack', self.index));
}
