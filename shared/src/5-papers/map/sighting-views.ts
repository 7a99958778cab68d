import { hexName } from '../../1-core/hexes/hex';
import { derived } from '../../3-war/campaign/derived';
import type { War } from '../../3-war/campaign/war';
import type { PolityColour } from '../../3-war/polity/records';
import { sightingInWords } from '../../3-war/sight/appearance';
import type { Sighting } from '../../3-war/sight/records';

/** All that the players are told of a sighting. Nothing in it says whether it is true. */
export interface SightingView extends Pick<Sighting, 'day' | 'kind' | 'men' | 'words'> {
  /** Such as `0405`. Null off the map. */
  hex: string | null;
  place: string | null;
  polity: string | null;
  colour: PolityColour | null;
  /** "about 1,000 foot, near Ford, 3 days ago" */
  text: string;
}

export function sightingViews(war: War): SightingView[] {
  return sightingsInOrder(war).map(({ view }) => view);
}

/** The latest first, and then by what they say, since the order of their making would tell which were planted. */
export const sightingsInOrder = derived(
  (war) => [war.all('sighting'), war.all('knownPlace'), war.all('polity'), war.day],
  (war): readonly { sighting: Sighting; view: SightingView }[] =>
    war
      .all('sighting')
      .map((sighting) => {
        const view = viewOf(war, sighting);
        return { sighting, view, key: JSON.stringify(view) };
      })
      .sort((one, other) => other.view.day - one.view.day || Number(one.key > other.key) - Number(one.key < other.key)),
);

function viewOf(war: War, sighting: Sighting): SightingView {
  const { where, day, kind, men, words } = sighting;
  const polity = sighting.polity && war.get(sighting.polity);
  return {
    hex: typeof where === 'number' ? hexName(where) : null,
    place: typeof where === 'string' ? where : null,
    day,
    polity: polity?.name ?? null,
    colour: polity?.colour ?? null,
    kind,
    men,
    words,
    text: sightingInWords(war, sighting),
  };
}
