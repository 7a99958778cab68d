import type { Unit } from '../army/records';
import { weekOf } from './dates';

export function rulingsOn({ rulings }: Unit, day: number): Unit['rulings'] {
  return rulings.filter(({ until }) => until === null || until > day);
}

/** What a unit declares or runs up in a week, as it stands once that week has been billed. */
export const NEW_WEEK = { potionsDrunk: 0, fed: false, livingOffTheLand: false } as const;

export function hasWeekToClear({ potionsDrunk, fed, livingOffTheLand }: Unit): boolean {
  return potionsDrunk > 0 || fed || livingOffTheLand;
}

/** A unit on a later day if nothing befalls it: without its lapsed rulings, and what held only for this week. */
export function unitOn(unit: Unit, today: number, day: number): Unit {
  // The same record where nothing can lapse, so that its figures are not worked out again.
  if (unit.rulings.length === 0 && !hasWeekToClear(unit)) return unit;
  return { ...unit, rulings: rulingsOn(unit, day), ...(weekOf(day) > weekOf(today) && NEW_WEEK) };
}
