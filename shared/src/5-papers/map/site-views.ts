import type { Hex } from '../../1-core/hexes/hex';
import type { War } from '../../3-war/campaign/war';
import { isExplored } from '../../3-war/exploring/memories';
import { FEATURE_NAMES, FEATURES, IMPROVEMENT_IDS, LAND_COUNT_NAMES } from '../../3-war/government/land/counts';
import { byKey } from '../../3-war/government/scores';
import { requireGround } from '../../3-war/map/chunks';
import { holderAt } from '../../3-war/map/ground';
import { isPlayers } from '../../3-war/polity/standing';
import type { SiteMark, SiteView } from './map-view';

export const SITE_MARKS = [...IMPROVEMENT_IDS, ...FEATURES];

export const SITE_MARK_NAMES: Record<SiteMark, string> = {
  ...byKey(IMPROVEMENT_IDS, (each) => LAND_COUNT_NAMES[each]),
  ...FEATURE_NAMES,
};

export function gmSiteViews(war: War): SiteView[] {
  return viewsOf(war.all('site').map(({ hex, improvements, features }) => [hex, [...improvements, ...features]]));
}

/** Their own land as it is. Elsewhere, the improvements that they last saw, and no special terrain. */
export function playersSiteViews(war: War): SiteView[] {
  const ground = requireGround(war);
  const isTheirs = (hex: Hex): boolean => isPlayers(war, holderAt(ground, hex)) && isExplored(war, hex);
  const remembered = viewsOf(war.all('knownSite').map(({ hex, improvements }) => [hex, improvements]));
  return [...gmSiteViews(war).filter(({ hex }) => isTheirs(hex)), ...remembered.filter(({ hex }) => !isTheirs(hex))];
}

/** In the order of their hexes, since that of their making could tell something. */
function viewsOf(sites: [Hex, readonly string[]][]): SiteView[] {
  return sites
    .map(([hex, marks]) => ({ hex, marks: SITE_MARKS.filter((mark) => marks.includes(mark)) }))
    .sort((one, other) => one.hex - other.hex);
}
