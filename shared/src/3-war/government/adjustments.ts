import { listed, signed } from '../../1-core/text/format';
import type { Id } from '../../1-core/values/ids';
import type { Draft } from '../campaign/draft';
import type { War } from '../campaign/war';
import type { Contribution } from './contribution';
import type { Adjustment } from './records';
import { SCORE_NAMES, SCORES } from './scores';

/** Those in force today. */
export function adjustmentsOf(war: War, polity: Id<'polity'>): Adjustment[] {
  return war.all('adjustment').filter((each) => each.polity === polity && !hasLapsed(war, each));
}

function hasLapsed(war: War, { ends }: Adjustment): boolean {
  return typeof ends === 'number' && ends <= war.day;
}

export function asContribution({ name, origin, amounts, secret }: Adjustment): Contribution {
  const ruled = origin === 'gm' || origin === 'switch';
  return { label: name, amounts, ...(ruled && { source: { kind: 'ruling', key: name } }), ...(secret && { secret }) };
}

/**
 * Adds to the term that is like it in all but its amounts, if there is one that it `mayJoin`, so that a long war keeps
 * a short sheet. Gives the term, unless it has come to nothing.
 */
export function adjust(
  war: Draft,
  change: Omit<Adjustment, 'id'>,
  mayJoin: (term: Id<'adjustment'>) => boolean = () => true,
): Id<'adjustment'> | undefined {
  const likeness = ['name', 'origin', 'place', 'ends', 'secret'] as const;
  const same = adjustmentsOf(war, change.polity).find(
    (each) => mayJoin(each.id) && likeness.every((field) => each[field] === change[field]),
  );
  const sums = SCORES.map((score) => [score, (same?.amounts[score] ?? 0) + (change.amounts[score] ?? 0)] as const);
  const left = sums.filter(([, sum]) => sum !== 0);
  if (left.length > 0)
    return war.put({ ...change, id: same?.id ?? war.newId('adjustment'), amounts: Object.fromEntries(left) }).id;
  if (same) war.remove(same.id);
  return undefined;
}

/** Removes those that end with this phase, and any whose day has come. */
export function endAdjustments(war: Draft, polity: Id<'polity'>, phase: 'upkeep' | 'events'): Adjustment[] {
  const over = war
    .all('adjustment')
    .filter((each) => each.polity === polity && (each.ends === phase || hasLapsed(war, each)));
  for (const { id } of over) war.remove(id);
  return over;
}

/** Such as "Economy +2 and Loyalty −1". */
export function amountsInWords(amounts: Adjustment['amounts']): string {
  return listed(SCORES.flatMap((score) => (amounts[score] ? `${SCORE_NAMES[score]} ${signed(amounts[score])}` : [])));
}
