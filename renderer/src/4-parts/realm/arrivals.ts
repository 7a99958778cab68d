import { dateOf } from '@warledger/shared/3-war/calendar/dates';
import type { War } from '@warledger/shared/3-war/campaign/war';
import { isForaging } from '@warledger/shared/3-war/forces/foraging';
import type { March } from '@warledger/shared/3-war/realm/records';
import { columnOf } from '@warledger/shared/3-war/realm/whereabouts';
import { type Arrival, arrivalsOf } from '@warledger/shared/4-time/outlook/arrivals';
import { oncePerWar } from '../polity/use-outlook';

export const arrivalsIn = oncePerWar((war) => arrivalsOf(war));
const foragingArrivalsIn = oncePerWar((war) => arrivalsOf(war, { keepForaging: true }));

export function arrivalDayInWords(war: War, arrival: Arrival): string {
  return arrival.day === null ? arrival.why : dateOf(war.settings.calendar, arrival.day);
}

/** Foraging is declared a week at a time, so the stated day takes it to end with this one. */
export function ifForagingGoesOn(war: War, march: March): string | null {
  if (!columnOf(war, march).some((unit) => isForaging(war, unit))) return null;
  const arrival = foragingArrivalsIn(war).get(march.id);
  if (!arrival || arrival.day === arrivalsIn(war).get(march.id)?.day) return null;
  return `${arrivalDayInWords(war, arrival)} if it keeps living off the land`;
}
