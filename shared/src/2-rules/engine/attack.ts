import type { Term } from '../../1-core/figures/figure';
import { rollLogged } from '../../1-core/figures/logged-roll';
import { packTerms } from '../../1-core/figures/packed-terms';
import { plain } from '../../1-core/text/format';
import type { EntryId } from '../../1-core/values/entry-ids';
import { termOf } from '../catalogue/modifiers';
import { entryName } from '../catalogue/names';
import type { Occasion } from '../model/entry';
import type { Listed } from '../model/lookup';
import type { Fighter } from './fighter';
import { rollKey } from './log';
import { acOf, applies, damageBonusOf, edited, omOf, share, type Trace, total } from './sums';

/** Whether a rule such as Flight keeps the two apart in this phase. */
export function areParted(attacker: Fighter, target: Fighter, occasion: Occasion): boolean {
  return (
    (attacker.effects.parts !== null || target.effects.parts !== null) && partedBy(attacker, target, occasion) !== null
  );
}

export function partedBy(attacker: Fighter, target: Fighter, occasion: Occasion): Listed | null {
  for (const rule of target.effects.parts ?? []) {
    if (rule.run(target, attacker, target, occasion) && !attacker.immuneTo(rule.id)) return rule;
  }
  for (const rule of attacker.effects.parts ?? []) if (rule.run(attacker, attacker, target, occasion)) return rule;
  return null;
}

/** Works out one attack. Its damage waits in `incoming` until all of the phase's attacks land together. */
export function attack(self: Fighter, foe: Fighter, occasion: Occasion, parting: boolean): void {
  if (self.field.events !== null) {
    loggedAttack(self, foe, occasion, parting);
    return;
  }
  aimBlow(self, foe, occasion, null, null);
  const roll = self.field.dice.roll(1, 20);
  resolveBlow(self, foe, roll, null);
  if (roll === 1 && !parting) stall(self);
}

/** A parting attack has no effect but its damage, so it never comes to this. */
function stall(self: Fighter): void {
  if (self.ruleSet.battle.naturalOne === 'stalls') self.state.stalled = self.field.tick;
}

function aimBlow(self: Fighter, foe: Fighter, occasion: Occasion, omTrace: Trace, acTrace: Trace): void {
  const { blow } = self;
  blow.om = omOf(self, foe, occasion, omTrace);
  blow.ac = acOf(foe, self, occasion, acTrace);
  blow.occasion = occasion;
}

function resolveBlow(self: Fighter, foe: Fighter, roll: number, steps: Trace): void {
  const { om, ac } = self.blow;
  if (roll === 1) fumble(self, foe, steps);
  else if (roll + om > ac || roll === 20) hit(self, foe, roll + om - ac, roll === 20, steps);
}

function hit(self: Fighter, foe: Fighter, margin: number, crit: boolean, steps: Trace): void {
  self.dealt = hitDamage(self, foe, self.blow.occasion, margin, crit, steps);
  if (self.dealt === 0) return;
  foe.incoming += self.dealt;
  foe.hurt = true;
  if (crit) foe.critted = true;
}

function fumble(self: Fighter, foe: Fighter, steps: Trace): void {
  const { om, ac, occasion } = self.blow;
  if (self.ruleSet.battle.naturalOne === 'wounds') {
    const victim = fumbleVictim(self, foe, occasion);
    const damage = fumbleDamage(self, victim, ac - om - 1, steps);
    victim.incoming += damage;
    if (damage > 0) victim.hurt = true;
  } else if (1 + om > ac) {
    hit(self, foe, 1 + om - ac, false, steps);
  }
}

/** The same attack, with every term gathered for the log. */
function loggedAttack(self: Fighter, foe: Fighter, occasion: Occasion, parting: boolean): void {
  const [om, ac, steps]: [Term[], Term[], Term[]] = [[], [], []];
  aimBlow(self, foe, occasion, om, ac);
  const label = `${self.label}: ${parting ? 'parting attack' : 'attack'} on ${foe.label}`;
  const roll = rollLogged(self.field.dice, 1, 20, label, rollKey(parting ? 'parting' : 'attack', self.index));
  resolveBlow(self, foe, roll.rolled, steps);
  if (roll.rolled === 1 && !parting) stall(self);
  const wounded = roll.rolled === 1 && steps.length > 0 && self.ruleSet.battle.naturalOne === 'wounds';
  self.field.log({
    kind: 'attack',
    unit: self.index,
    target: foe.index,
    ranged: occasion === 'ranged' || undefined,
    parting: parting || undefined,
    ...roll,
    bonus: packTerms(om),
    ac: packTerms(ac),
    damage: steps.length > 0 ? packTerms(steps) : undefined,
    fumbleOn: wounded ? fumbleVictim(self, foe, occasion).index : undefined,
    stalls: self.state.stalled === self.field.tick && !parting ? true : undefined,
  });
}

/** An Offense check that deals no damage and cannot fumble. */
export function strike(
  self: Fighter,
  source: EntryId,
  foe: Fighter,
  om: number,
  ac: number,
  omTrace: Trace = null,
  acTrace: Trace = null,
): boolean {
  const { field, index } = self;
  if (field.events === null) return field.dice.roll(1, 20) + om > ac;
  const roll = rollLogged(
    field.dice,
    1,
    20,
    `${self.label}: ${entryName(source)} against ${foe.label}`,
    rollKey(source, index),
  );
  const passed = roll.rolled + om > ac;
  const sums = {
    bonus: packTerms(omTrace ?? [{ label: 'OM', amount: om }]),
    ac: packTerms(acTrace ?? [{ label: self.ruleSet.words.ac, amount: ac }]),
  };
  field.log({ kind: 'strike', unit: index, target: foe.index, source, ...roll, ...sums, passed });
  return passed;
}

/** The fraction of an attack's damage that gets through. */
export function damageShare(self: Fighter, foe: Fighter, occasion: Occasion, trace: Trace): number {
  if (self.effects.dealtShare === null && foe.effects.takenShare === null) return 1;
  return (
    share(self.effects.dealtShare, self, foe, occasion, trace) *
    share(foe.effects.takenShare, foe, self, occasion, trace)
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
    if (self.effects.damageDice !== null && fraction > 0) damage += rollDamageDice(self, foe, occasion, steps);
    if (damage < 1) damage = step(damage, 1, 'A hit deals at least 1', steps);
    if (crit && self.ruleSet.battle.doublesOnTwenty)
      damage = step(damage, 2 * damage, 'Doubled by a natural 20', steps);
    damage += total(self.effects.lateDamage, self, foe, occasion, steps);
  }
  return fraction === 1 ? damage : scale(damage, fraction, fractions, steps);
}

function rollDamageDice(self: Fighter, foe: Fighter, occasion: Occasion, steps: Trace): number {
  let sum = 0;
  for (const modifier of self.effects.damageDice ?? []) {
    const { id } = modifier.rule;
    if (id === undefined || !applies(modifier, self, foe, occasion)) continue;
    const amount = self.roll(1, modifier.die, id);
    steps?.push(termOf(modifier, amount));
    sum += modifier.tag === null ? amount : edited(amount, modifier.tag, self, foe, steps);
  }
  return sum;
}

/** From round 2, a shot that goes wide hits the first friend that was in melee with its target. */
export function fumbleVictim(self: Fighter, foe: Fighter, occasion: Occasion): Fighter {
  if (occasion !== 'ranged' || self.round === 1) return self;
  return (
    self.side.members.find((friend) => friend !== self && friend.state.meleed === foe.index && friend.standing) ?? self
  );
}

export function fumbleDamage(self: Fighter, victim: Fighter, shortfall: number, steps: Trace): number {
  const rule = self.field.rules.fumble;
  if (shortfall <= 0 || rule === 'off' || victim.is.bodiless) return 0;
  steps?.push({ label: `${self.ruleSet.words.ac} less the check`, amount: shortfall });
  const fractions: Trace = steps && [];
  const fraction = share(self.effects.fumbleShare, self, self, 'melee', fractions);
  const damage = fraction === 1 ? shortfall : scale(shortfall, fraction, fractions, steps);
  const cap = Math.max(1, self.wholeRating);
  return rule === 'capped' && damage > cap
    ? step(damage, cap, `Capped at ${self.ruleSet.words.rating}`, steps)
    : damage;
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
