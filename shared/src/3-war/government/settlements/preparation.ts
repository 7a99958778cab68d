import type { Id } from '../../../1-core/values/ids';
import { dateOf } from '../../calendar/dates';
import type { War } from '../../campaign/war';
import { cellsOf } from '../../rule-tables/table';
import type { LandTerrain } from '../land/counts';
import { turnEndFrom } from '../period';
import { TERRAIN_COSTS } from '../tables';
import { findTurn } from '../turn-records';
import type { Town } from './holdings';

/** Whatever is ordered after a turn has closed belongs to the next one, even on the same day. */
function dayOfOrders(war: War, polity: Id<'polity'> | null): number {
  return Math.max(war.day, (polity && findTurn(war, polity)?.from) || 0);
}

/** The first day on which a site that is begun now can be built on. The open turn is the first of its turns of work. */
export function siteReadyOn(war: War, polity: Id<'polity'>, terrain: LandTerrain): number | undefined {
  const { turns } = cellsOf(war, TERRAIN_COSTS, terrain);
  let day = dayOfOrders(war, polity);
  for (let turn = 0; turn < turns; turn++) day = turnEndFrom(war, day) + 1;
  return turns > 0 ? day : undefined;
}

/** Null once the site is ready. */
export function whyUnprepared(war: War, { place, settlement: { readyOn } }: Town): string | null {
  if (readyOn === undefined || readyOn <= dayOfOrders(war, place.polity)) return null;
  return `The site of ${place.name} is being prepared, and can be built on from ${dateOf(war.settings.calendar, readyOn)}.`;
}
