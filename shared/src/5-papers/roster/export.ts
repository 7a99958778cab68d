import { toCsv } from '../../1-core/text/csv';
import type { War } from '../../3-war/campaign/war';
import type { Unit } from '../../3-war/forces/unit-records';
import type { Spot } from '../../3-war/realm/records';
import { spotTitle } from '../../3-war/realm/spots';
import { spotOf, whereaboutsOf } from '../../3-war/realm/whereabouts';
import { joinList, writeList } from './lists';
import { looksLikeFeet } from './values';

/** The columns that an import reads, then some for the GM's eyes, which it passes over. */
export function rosterCsv(war: War, units: readonly Unit[], locale: string): string {
  const rules = war.all('rule');
  // Where a value would be asked about on its way back in, the heading gives the answer.
  const ac = units.some((unit) => unit.ac !== undefined && unit.ac < 10) ? 'AC (ascending)' : 'AC';
  const move = units.some((unit) => looksLikeFeet(unit.move ?? 0)) ? 'Move (rate)' : 'Move';
  const read = ['Name', 'Size', 'HD', ac, 'Morale', move, 'Alignment', 'Resources', 'Abilities', 'Creature'];
  // A bare 0302 would lose its first zero in a spreadsheet.
  const placeCell = (spot: Spot | null): string => (spot === null ? '' : spotTitle(war, spot));
  return toCsv(
    [...read, 'Own text', 'Polity', 'Commander', 'Place', 'Status', 'Current hp', 'Whereabouts'],
    units.map((unit) => [
      unit.name,
      unit.size,
      unit.hd ?? '',
      unit.ac ?? '',
      unit.morale,
      unit.move ?? '',
      unit.alignment,
      writeList(unit.resources, rules),
      writeList(unit.abilities, rules),
      unit.creature ?? '',
      joinList(unit.ownText ?? []),
      unit.polity ? war.get(unit.polity).name : '',
      unit.commander ? war.get(unit.commander).name : '',
      placeCell(spotOf(war, unit)),
      unit.status,
      unit.hp,
      whereaboutsOf(war, unit),
    ]),
    locale,
  );
}
