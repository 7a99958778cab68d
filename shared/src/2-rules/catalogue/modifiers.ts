import type { Term } from '../../1-core/figures/figure';
import type { EntryId } from '../../1-core/values/entry-ids';
import type { Modified, Modifier, Reading, Tag } from '../model/entry';
import type { ActiveRule } from './active-rules';

/** A modifier in the one shape that every sum reads, whatever its entry left out. */
export interface ActiveModifier {
  rule: ActiveRule;
  label: string;
  amount: number;
  read: Reading<number> | null;
  when: Reading<boolean> | null;
  die: number;
  tag: Tag | null;
  /** Its ability, if some unit in the battle is immune to that. */
  resisted: EntryId | null;
  cancelled: string | null;
  atRest: boolean;
  shownAtZero: boolean;
}

const NO_IMMUNITIES: ReadonlySet<EntryId> = new Set();

/** Every modifier of one figure, with those that do not stack already cancelled. */
export function modifiersOf(
  rules: readonly ActiveRule[],
  figure: Modified,
  immunities = NO_IMMUNITIES,
): ActiveModifier[] {
  const counted = new Map<string, string>();
  const active: ActiveModifier[] = [];
  for (const rule of rules) {
    for (const modifier of rule.effects.modifiers ?? []) {
      if (modifier.figure !== figure) continue;
      const rival = modifier.once && counted.get(modifier.once);
      const cancelled = rule.cancelled ?? (rival ? `does not add to ${rival}` : null);
      if (modifier.once && !cancelled) counted.set(modifier.once, rule.label);
      if (modifier.amount !== 0 || modifier.die || modifier.shownAtZero) {
        active.push(activate(modifier, rule, cancelled, immunities));
      }
    }
  }
  return active;
}

export function termOf(modifier: ActiveModifier, amount = modifier.amount, cancelled = modifier.cancelled): Term {
  const { source, secret } = modifier.rule;
  const term: Term = { label: modifier.label, amount };
  if (source) term.source = source;
  if (secret) term.secret = secret;
  if (cancelled) term.cancelled = cancelled;
  return term;
}

/** The terms that hold whoever the enemy is: what a roster shows. */
export function restingTerms(rules: readonly ActiveRule[], figure: Modified): Term[] {
  return modifiersOf(rules, figure)
    .filter(({ atRest }) => atRest)
    .map((modifier) => termOf(modifier));
}

/** Whether the enemy's rules edit a modifier with this tag, rather than its holder's. */
export function hindersFoe(tag: Tag): boolean {
  return tag !== 'darkness' && tag !== 'dimness' && tag !== 'weather' && tag !== 'fog';
}

function activate(
  modifier: Modifier,
  rule: ActiveRule,
  cancelled: string | null,
  immunities: ReadonlySet<EntryId>,
): ActiveModifier {
  const { amount, when } = modifier;
  // A fraction is read through a function, so that `amount` stays a small integer and every sum stays fast.
  const constant = typeof amount === 'number' && Number.isInteger(amount);
  return {
    rule,
    label: modifier.label ?? rule.label,
    amount: constant ? amount | 0 : 0,
    read: constant ? null : typeof amount === 'number' ? (): number => amount : amount,
    when: when ?? null,
    die: modifier.die ?? 0,
    tag: modifier.tag ?? null,
    resisted: rule.source?.kind === 'ability' && immunities.has(rule.source.key) ? rule.source.key : null,
    cancelled,
    atRest: constant && (modifier.atRest ?? !when),
    shownAtZero: modifier.shownAtZero ?? false,
  };
}
