import { counted, plain } from '../../1-core/text/format';
import { SIZE_TABLE } from '../../2-rules/troops/sizes';
import { ruleSetOf } from '../campaign/rule-set';
import type { War } from '../campaign/war';
import { bearingOf } from '../exploring/known';
import { unitNature } from '../forces/unit-figures';
import type { Unit } from '../forces/unit-records';
import type { Sighting } from './records';

/** All that can be told of a unit from afar. */
export function appearanceOf(war: War, unit: Unit): Pick<Sighting, 'polity' | 'kind' | 'men'> {
  const { flying, mounted } = unitNature(war, unit).is;
  return { polity: unit.polity, kind: flying ? 'fliers' : mounted ? 'riders' : 'foot', men: SIZE_TABLE[unit.size].men };
}

/** The numbers that a true sighting can give: one for each size. */
export function headCounts(war: War): number[] {
  return ruleSetOf(war).sizes.map(({ men }) => men);
}

/** Any other number would give a false sighting away. */
export function roundedCount(war: War, men: number): number {
  const gap = (count: number): number => Math.abs(Math.log(count / men));
  return headCounts(war).reduce((best, count) => (gap(count) < gap(best) ? count : best));
}

export function forceInWords({ men, words, kind }: Pick<Sighting, 'men' | 'words' | 'kind'>): string {
  return men === null ? (words ?? kind) : `about ${plain(men)} ${words ?? kind}`;
}

function ageInWords(war: War, { day }: Pick<Sighting, 'day'>): string {
  const days = war.day - day;
  return days <= 0 ? 'today' : days === 1 ? 'yesterday' : `${counted(days, 'day')} ago`;
}

/** "about 1,000 foot, near Ford, 3 days ago" */
export function sightingInWords(war: War, sighting: Sighting): string {
  const { where } = sighting;
  const bearing = typeof where === 'number' ? bearingOf(war, where) : where && `at ${where}`;
  return [forceInWords(sighting), bearing, ageInWords(war, sighting)].filter(Boolean).join(', ');
}
