import { capitalised } from '../../1-core/text/sentences';
import { groupedBy } from '../../1-core/values/groups';
import type { War } from '../../3-war/campaign/war';
import { type SightingView, sightingViews } from '../map/sighting-views';
import { fading, headlineOf } from './prose';
import { type Item, lastEvening } from './records';

const WEIGHT = 64;
const MOST_OFFERED = 20;

/** Made of what the players are told, so that a planted sighting is news exactly when a true one would be. */
export function signatureOf({ day, hex, place, colour, men, words, kind }: SightingView): string {
  return [day, hex ?? place, colour, men, words ?? kind].join('|');
}

/** Those that are new or have changed since the last evening, the latest first. Like reports are told as one. */
export function sightingNews(war: War): Item[] {
  const old = groupedBy(lastEvening(war)?.sighted ?? [], (signature) => signature);
  const fresh = sightingViews(war).filter((view) => !old.get(signatureOf(view))?.pop());
  const items = [...groupedBy(fresh, ({ polity, text }) => (polity ? `${polity}: ${text}` : text))]
    .slice(0, MOST_OFFERED)
    .map(([report, alike]): Item => {
      const [{ length }, polity] = [alike, alike[0]?.polity];
      const headline = polity && headlineOf(`Troops of ${polity} are sighted`);
      const text = `${capitalised(report)}${length > 1 ? ` (${length} such forces)` : ''}.`;
      return { section: 'sightings', text, weight: WEIGHT, ...(headline && { headline }) };
    });
  return fading(items.toReversed()).toReversed();
}
