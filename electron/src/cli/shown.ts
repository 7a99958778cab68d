import { dateOf, weeksClosedBy } from '@warledger/shared/3-war/calendar/dates';
import type { War } from '@warledger/shared/3-war/campaign/war';
import { unitFigures } from '@warledger/shared/3-war/forces/unit-figures';
import type { Unit } from '@warledger/shared/3-war/forces/unit-records';

/** What `show` prints, and every other subcommand that handles a campaign. */
export interface Shown {
  name: string;
  date: string;
  weeksClosed: number;
  polities: { name: string; treasury: number }[];
  units: (Pick<Unit, 'name' | 'status' | 'hp' | 'morale' | 'arrears'> & { polity: string | null })[];
  notices?: string[];
}

export function shown(war: War, notices: string[]): Shown {
  return {
    name: war.settings.name,
    date: dateOf(war.settings.calendar, war.day),
    weeksClosed: weeksClosedBy(war.day),
    polities: war.all('polity').map(({ name, treasury }) => ({ name, treasury })),
    units: war.all('unit').map((unit) => ({
      name: unit.name,
      polity: unit.polity && war.get(unit.polity).name,
      status: unit.status,
      hp: unit.hp,
      morale: unitFigures(war, unit).morale.value,
      arrears: unit.arrears,
    })),
    notices: notices.length > 0 ? notices : undefined,
  };
}
