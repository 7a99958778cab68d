import type { War } from '../../3-war/campaign/war';
import { battleNews } from './battle-news';
import { entryNews } from './entry-news';
import { WORTH_PRINTING } from './prose';
import { type Item, lastEvening } from './records';
import { sightingNews } from './sighting-news';
import { standingNews } from './standing-news';
import { turnNews } from './turn-news';
import { type History, type Unreported, unreported } from './unreported';

const QUIET: Item = { section: 'notices', text: 'Nothing of note has happened.', weight: 100, headline: 'All quiet' };

/** All that the next gazette could say, with each section's items in the order of their reading. */
export function newsOf(war: War, history: History): Item[] {
  const since = unreported(war, history);
  const events = [...eventsIn(war, since), ...sightingNews(war)];
  const isQuiet = events.every(({ weight }) => weight < WORTH_PRINTING);
  return [...(isQuiet ? [QUIET] : []), ...events, ...standingNews(war, since)];
}

/** The items that are drawn from history. */
export function eventsIn(war: War, since: Unreported): Item[] {
  return [
    ...(lastEvening(war)?.broughtForward ?? []),
    ...battleNews(war, since),
    ...turnNews(war, since.turns),
    ...entryNews(war, since.entries),
  ];
}
