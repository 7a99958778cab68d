import { toCsv } from '../../1-core/text/csv';
import { ruleSetOf } from '../../3-war/campaign/rule-set';
import type { War } from '../../3-war/campaign/war';
import type { Unit } from '../../3-war/forces/unit-records';
import type { Spot } from '../../3-war/realm/records';
import { spotTitle } from '../../3-war/realm/spots';
import { spotOf, whereaboutsOf } from '../../3-war/realm/whereabouts';
import { ROSTER_DIALECTS } from './dialects';
import { joinList, writeList } from './lists';

/** An import reads all but Status, Current hp and Whereabouts, which are for the GM's eyes. */
export function rosterCsv(war: War, units: readonly Unit[], locale: string): string {
  const rules = war.all('rule');
  const each = (cell: (unit: Unit) => string | number): (string | number)[] => units.map(cell);
  // A bare 0302 would lose its first zero in a spreadsheet.
  const placeCell = (spot: Spot | null): string => (spot === null ? '' : spotTitle(war, spot));
  const columns = {
    Name: each(({ name }) => name),
    Size: each(({ size }) => size),
    ...ROSTER_DIALECTS[ruleSetOf(war).id].write(units, rules),
    Alignment: each(({ alignment }) => alignment),
    Resources: each(({ resources }) => writeList(resources, rules)),
    Abilities: each(({ abilities }) => writeList(abilities, rules)),
    Creature: each(({ creature = '' }) => creature),
    Polity: each(({ polity }) => (polity ? war.get(polity).name : '')),
    Commander: each(({ commander }) => (commander ? war.get(commander).name : '')),
    Status: each(({ status }) => status),
    'Current hp': each(({ hp }) => hp),
    Whereabouts: each((unit) => whereaboutsOf(war, unit)),
    Place: each((unit) => placeCell(spotOf(war, unit))),
    'Own text': each(({ ownText = [] }) => joinList(ownText)),
  };
  const rows = units.map((_, row) => Object.values(columns).map((cells) => cells[row] ?? ''));
  return toCsv(Object.keys(columns), rows, locale);
}
