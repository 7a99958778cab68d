import { plain } from '../../1-core/text/format';
import type { Id } from '../../1-core/values/ids';
import type { Draft } from '../campaign/draft';
import type { War } from '../campaign/war';
import { MAX_UNREST } from '../polity/records';
import { requireGovernment } from './records';
import { type Sheet, scoresOf } from './sheet';
import { ruleFigure } from './tables';
import { turnOf } from './turn-records';

/** The one way that the rules move a governed polity's Unrest. Gives a sentence, which is empty if nothing changed. */
export function changeUnrest(war: Draft, polity: Id<'polity'>, by: number, cause: string): string {
  const government = requireGovernment(war, polity);
  const { name, unrest: before } = war.get(polity);
  const unrest = Math.min(MAX_UNREST, Math.max(0, before + by));
  if (unrest === before) return '';
  war.patch(polity, { unrest });
  const turn = turnOf(war, polity);
  const amount = unrest - before + (turn.unrest.find(({ label }) => label === cause)?.amount ?? 0);
  war.patch(turn.id, { unrest: [...turn.unrest.filter(({ label }) => label !== cause), { label: cause, amount }] });
  const news = `Unrest ${unrest > before ? 'rises' : 'falls'} from ${plain(before)} to ${plain(unrest)}.`;
  const brink = ruleFigure(war, 'anarchy');
  if (government.anarchy || Math.max(before, unrest) < brink) return news;
  war.patch(government.id, { anarchy: true });
  return before < brink ? `${news} ${name} falls into anarchy.` : news;
}

/** For anything that the leaders order. `unrest` is the most that it can add. */
export function anarchyCautions(war: War, { name, anarchy, unrest: present }: Sheet, unrest = 0): string[] {
  if (anarchy) return [`${name} is in anarchy, and can take no action.`];
  const after = present.value + unrest;
  return after >= ruleFigure(war, 'anarchy')
    ? [`This can take Unrest to ${plain(after)}, and ${name} into anarchy.`]
    : [];
}

/** For work whose dice are too many to foresee. They fall the same way once the GM has gone ahead. */
export function warnOfAnarchy<T>(war: Draft, polity: Id<'polity'>, work: () => T): T {
  const { name, anarchy } = scoresOf(war, polity);
  const done = work();
  if (!anarchy && scoresOf(war, polity).anarchy)
    war.caution([`As the dice fall, this throws ${name} into anarchy.`], [polity]);
  return done;
}
