import type { Term } from '../../1-core/figures/figure';
import type { ActiveRule } from './active-rules';
import type { Modified, Modifier, Reading, Tag } from './entry';

/** A modifier in the one shape that the battle loop reads, whatever its entry left out. */
export interface ActiveModifier {
  label: string;
  amount: number;
  read: Reading<number> | null;
  when: Reading<boolean> | null;
  die: number;
  tag: Tag | null;
  /** The name of its ability, if some unit in the battle is immune to that. */
  resisted: string | null;
  cancelled: string | null;
  atRest: boolean;
}

const NO_IMMUNITIES: ReadonlySet<string> = new Set();

/** Every modifier of one figure, with those that do not stack already cancelled. */
export function modifiersOf(
  sources: readonly ActiveRule[],
  figure: Modified,
  immunities = NO_IMMUNITIES,
): ActiveModifier[] {
  const counted = new Map<string, string>();
  const sorted: ActiveModifier[] = [];
  for (const source of sources) {
    for (const modifier of source.effects.modifiers ?? []) {
      if (modifier.figure !== figure) continue;
      const rival = modifier.once && counted.get(modifier.once);
      const cancelled = source.cancelled ?? (rival ? `does not add to ${rival}` : null);
      if (modifier.once && !cancelled) counted.set(modifier.once, source.label);
      sorted.push(sort(modifier, source, cancelled, immunities));
    }
  }
  return sorted;
}

/** The terms that hold whoever the enemy is: what a roster shows. */
export function restingTerms(sources: readonly ActiveRule[], figure: Modified): Term[] {
  return modifiersOf(sources, figure)
    .filter(({ atRest, amount }) => atRest && amount !== 0)
    .map(({ label, amount, cancelled }) => (cancelled ? { label, amount, cancelled } : { label, amount }));
}

/** Whether the enemy's rules edit a modifier with this tag, rather than its holder's. */
export function hindersFoe(tag: Tag): boolean {
  return tag !== 'darkness' && tag !== 'weather' && tag !== 'fog';
}

function sort(
  modifier: Modifier,
  source: ActiveRule,
  cancelled: string | null,
  immunities: ReadonlySet<string>,
): ActiveModifier {
  const { amount, when } = modifier;
  // A fraction is read through a function, so that `amount` stays a small integer and every sum stays fast.
  const constant = typeof amount === 'number' && Number.isInteger(amount);
  return {
    label: modifier.label ?? source.label,
    amount: constant ? amount : 0,
    read: constant ? null : typeof amount === 'number' ? (): number => amount : amount,
    when: when ?? null,
    die: modifier.die ?? 0,
    tag: modifier.tag ?? null,
    resisted: source.ability && immunities.has(source.name) ? source.name : null,
    cancelled,
    atRest: constant && (modifier.atRest ?? !when),
  };
}
