import { counted } from '../../1-core/text/format';
import type { Id } from '../../1-core/values/ids';
import type { Draft } from '../campaign/draft';
import type { War } from '../campaign/war';
import { addCounts } from '../government/land/counts';
import { claimsOf, territoryOf } from '../government/land/territory';
import { governmentOf } from '../government/records';

// A governed polity's land is its hexes on the map or, while it has none, the counts on its sheet.

/** For before a border is painted. */
export function firstClaimCautions(war: War, polity: Id<'polity'> | null): string[] {
  const typed = governmentOf(war, polity)?.land.claimed;
  if (!polity || !typed || claimsOf(war, polity).length > 0) return [];
  return [
    `${war.get(polity).name} counts ${counted(typed, 'hex', 'hexes')} on its sheet. Once it has a border, only the land and improvements inside that count.`,
  ];
}

/** For before the map is removed, so that no polity's sheet changes with it. */
export function countClaims(war: Draft): void {
  for (const government of war.all('government')) {
    war.patch(government.id, { land: addCounts({}, territoryOf(war, government).counts) });
  }
}
