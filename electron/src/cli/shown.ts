import { type Hex, hexName } from '@warledger/shared/1-core/hexes/hex';
import { dateOf, weeksClosedBy } from '@warledger/shared/3-war/calendar/dates';
import type { War } from '@warledger/shared/3-war/campaign/war';
import { marchOf } from '@warledger/shared/3-war/forces/engagements';
import { isUnderArms } from '@warledger/shared/3-war/forces/unit';
import { unitFigures } from '@warledger/shared/3-war/forces/unit-figures';
import type { Unit } from '@warledger/shared/3-war/forces/unit-records';
import { ownConsumption, scoresOf } from '@warledger/shared/3-war/government/sheet';
import { meetingsOf } from '@warledger/shared/3-war/marches/meetings';
import type { Polity } from '@warledger/shared/3-war/polity/records';
import { hexOfSpot, placeAt } from '@warledger/shared/3-war/realm/spots';
import { hexOf, spotOf, unitsAt } from '@warledger/shared/3-war/realm/whereabouts';
import { isCutOff } from '@warledger/shared/3-war/supply/supply';
import { type Arrivals, arrivalsOf } from '@warledger/shared/4-time/outlook/arrivals';

interface ShownSpot {
  hex: string | null;
  place: string | null;
}

interface ShownPolity
  extends Pick<Polity, 'name' | 'treasury' | 'economy' | 'loyalty' | 'stability' | 'unrest' | 'controlDc'> {
  consumption: number;
}

interface ShownUnit extends Pick<Unit, 'name' | 'status' | 'hp' | 'morale' | 'arrears' | 'cutOff'>, ShownSpot {
  polity: string | null;
  arrivesInDays: number | null;
}

/** What `show` prints, and every other subcommand that handles a campaign. */
export interface Shown {
  name: string;
  date: string;
  weeksClosed: number;
  daysPassed: number;
  polities: ShownPolity[];
  units: ShownUnit[];
  meetings: (ShownSpot & { units: string[] })[];
  notices?: string[];
}

export function shown(war: War, notices: string[]): Shown {
  const arrivals = arrivalsOf(war);
  return {
    name: war.settings.name,
    date: dateOf(war.settings.calendar, war.day),
    weeksClosed: weeksClosedBy(war.day),
    daysPassed: war.day,
    polities: war.all('polity').map((polity) => shownPolity(war, polity)),
    units: war.all('unit').map((unit) => shownUnit(war, unit, arrivals)),
    meetings: meetingsOf(war).map(({ spot }) => ({
      hex: nameOf(hexOfSpot(war, spot)),
      place: placeAt(war, spot)?.name ?? null,
      units: unitsAt(war, spot).map(({ name }) => name),
    })),
    notices: notices.length > 0 ? notices : undefined,
  };
}

function shownPolity(war: War, { id, name, treasury, unrest }: Polity): ShownPolity {
  const { economy, loyalty, stability, controlDc } = scoresOf(war, id);
  return {
    name,
    treasury,
    economy: economy.value,
    loyalty: loyalty.value,
    stability: stability.value,
    unrest,
    controlDc: controlDc.value,
    consumption: ownConsumption(war, id),
  };
}

function shownUnit(war: War, unit: Unit, arrivals: Arrivals): ShownUnit {
  const march = marchOf(war, unit.id);
  const arrival = march && !march.arrived ? (arrivals.get(march.id)?.day ?? null) : null;
  const inTheWar = isUnderArms(unit);
  return {
    name: unit.name,
    polity: unit.polity && war.get(unit.polity).name,
    status: unit.status,
    hp: unit.hp,
    morale: unitFigures(war, unit).morale.value,
    arrears: unit.arrears,
    hex: inTheWar ? nameOf(hexOf(war, unit)) : null,
    place: (inTheWar && placeAt(war, spotOf(war, unit))?.name) || null,
    cutOff: inTheWar && isCutOff(war, unit),
    arrivesInDays: arrival === null ? null : arrival - war.day,
  };
}

function nameOf(hex: Hex | null): string | null {
  return hex === null ? null : hexName(hex);
}
