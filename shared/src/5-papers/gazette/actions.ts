import { z } from 'zod';
import { noteField } from '../../1-core/values/fields';
import { serialOf } from '../../1-core/values/ids';
import { refuse } from '../../1-core/values/result';
import { action } from '../../3-war/campaign/action';
import type { Draft } from '../../3-war/campaign/draft';
import { sightingViews } from '../map/sighting-views';
import { keepMap } from './kept-map';
import { datesCovered } from './layout';
import { eventsIn } from './news';
import { gazetteSchema, lastEvening, nextNumber } from './records';
import { signatureOf } from './sighting-news';
import { ownPolities } from './standing-news';
import { historyOf, unreported } from './unreported';

const gazetteInputSchema = gazetteSchema
  .pick({ number: true, name: true, headline: true, lines: true })
  .extend({ withMap: z.boolean(), memo: noteField.default('') });
export type GazetteInput = z.infer<typeof gazetteInputSchema>;

export const gazetteActions = {
  'evening.end': action(gazetteInputSchema, (war, { number, name, headline, lines, withMap, memo }) => {
    if (number !== nextNumber(war)) refuse(`Gazette No. ${number} is not the next. Look at the draft again`);
    const kept = withMap && keepMap(war);
    const map = kept ? war.add('gazetteMap', kept).id : null;
    const heading = { number, name, headline };
    const { id } = war.add('gazette', {
      ...heading,
      campaign: war.settings.name,
      dates: datesCovered(war),
      lines,
      map,
    });
    war.put({
      id: lastEvening(war)?.id ?? war.newId('evening'),
      ...heading,
      day: war.day,
      serial: serialOf(id),
      treasuries: ownPolities(war).map(({ id: polity, treasury }) => ({ polity, amount: treasury })),
      sighted: sightingViews(war).map(signatureOf),
      broughtForward: [],
      memo: memo.trim(),
    });
    return { label: `End evening ${number}`, value: id };
  }),
};

/** For a new volume, which leaves behind the history that the next gazette would be drafted from. */
export function bringNewsForward(war: Draft): void {
  const evening = lastEvening(war);
  if (!evening) return;
  const broughtForward = eventsIn(war, unreported(war, historyOf(war)));
  war.patch(evening.id, { broughtForward, serial: serialOf(war.newId('evening')) });
}
