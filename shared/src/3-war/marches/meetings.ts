import type { Draft } from '../campaign/draft';
import type { War } from '../campaign/war';
import { battleOf } from '../forces/engagements';
import { subjectsOf } from '../forces/selection';
import type { Unit } from '../forces/unit-records';
import type { Approach, March, Meeting, Place, Spot } from '../realm/records';
import { siegeHolding } from '../realm/sieges';
import { placeAt, spotAt, spotName } from '../realm/spots';
import { areHostile, spotOfMarch, unitsAt } from '../realm/whereabouts';
import { columnName } from './column';

/** What stops a column at a spot. */
interface Opposition {
  units: Unit[];
  settlement: Place | undefined;
}

/** Null if nothing there is hostile to the column. */
export function oppositionAt(
  war: War,
  column: readonly Unit[],
  spot: Spot,
  present: readonly Unit[] = unitsAt(war, spot),
): Opposition | null {
  const isFoe = (other: Unit['polity']): boolean => column.some(({ polity }) => areHostile(war, polity, other));
  const units = present.filter((unit) => !column.some(({ id }) => id === unit.id) && isFoe(unit.polity));
  const place = placeAt(war, spot);
  const settlement = place?.polity && isFoe(place.polity) ? place : undefined;
  return units.length > 0 || settlement ? { units, settlement } : null;
}

/** A column whose goal is a place that its friends besiege, and that finds no other foe there, just joins them. */
export function isOnlyBesieged(war: War, spot: Spot, { units }: Opposition): boolean {
  const isShutIn = ({ id }: Unit): boolean => siegeHolding(war, id) !== undefined;
  return war.all('siege').some(({ place }) => place === spot) && units.every(isShutIn);
}

/** One lapses by itself once its foes have gone, or have become friends. */
export function meetingsOf(war: War): Meeting[] {
  return war.all('meeting').filter(({ spot }) => {
    const present = unitsAt(war, spot);
    return present.some((unit) => oppositionAt(war, [unit], spot, present));
  });
}

export function meetingAt(war: War, spot: Spot | null): Meeting | undefined {
  if (spot === null) return undefined;
  return meetingsOf(war).find((meeting) => spotAt(war, meeting.spot) === spotAt(war, spot));
}

export function meetingHolding(war: War, march: March): Meeting | undefined {
  return march.arrived ? undefined : meetingAt(war, spotOfMarch(war, march));
}

/** Those whose battle has not begun. Time waits for them. */
export function undecidedMeetings(war: War): Meeting[] {
  return meetingsOf(war).filter(({ spot }) => !unitsAt(war, spot).some(({ id }) => battleOf(war, id)));
}

/** Frees its columns. They do not meet there again, since only entering a spot makes a meeting. */
export function endMeeting(war: Draft, { id }: Meeting): void {
  war.remove(id);
}

export function dropLapsedMeetings(war: Draft): void {
  const standing = meetingsOf(war);
  for (const meeting of war.all('meeting')) if (!standing.includes(meeting)) endMeeting(war, meeting);
}

/** For units that have come to a spot by other means than a day's march. Gives the news, if they meet anything. */
export function meetAt(war: Draft, spot: Spot, column: readonly Unit[], from: Spot | null = null): string | null {
  const opposition = oppositionAt(war, column, spot);
  if (!opposition || isOnlyBesieged(war, spot, opposition)) return null;
  dropLapsedMeetings(war);
  noteApproach(war, spot, { units: column.map(({ id }) => id), from });
  return tellOfMeeting(war, spot, column, opposition);
}

/** Makes the spot's meeting, or adds to it. */
export function noteApproach(war: Draft, spot: Spot, approach: Approach): void {
  const meeting = war.all('meeting').find((each) => spotAt(war, each.spot) === spot);
  if (meeting) war.patch(meeting.id, { entered: [...meeting.entered, approach] });
  else war.add('meeting', { spot, day: war.day, entered: [approach] });
}

export function tellOfMeeting(war: Draft, spot: Spot, column: readonly Unit[], opposition: Opposition): string {
  const { units, settlement } = opposition;
  const holder = settlement?.polity ? war.get(settlement.polity) : undefined;
  const foe = units.length > 0 ? columnName(units) : `a settlement of ${holder?.name}`;
  const news = `A meeting at ${spotName(war, spot)}: ${columnName(column)} against ${foe}.`;
  war.chronicle('march', news, [...subjectsOf([...column, ...units]), holder?.id]);
  return news;
}
