import { SIZE_TABLE } from '../../2-rules/troops/sizes';
import type { Draft } from '../campaign/draft';
import type { War } from '../campaign/war';
import { isUnderArms } from '../forces/unit';
import { headlinesOf } from '../government/period';
import { governmentsOf } from '../government/records';
import type { Census } from './records';

export function strengthOf(war: War): Census['polities'] {
  const counts = new Map(war.all('polity').map(({ id }) => [id, { polity: id, units: 0, men: 0, hp: 0 }]));
  for (const unit of war.all('unit')) {
    const count = unit.polity && isUnderArms(unit) ? counts.get(unit.polity) : undefined;
    if (!count) continue;
    count.units += 1;
    count.men += SIZE_TABLE[unit.size].men;
    count.hp += unit.hp;
  }
  return [...counts.values()];
}

/** Keeps the strength with which each polity closed a week, and its sheet if it is governed. */
export function takeCensus(war: Draft, week: number): void {
  const governed = governmentsOf(war).map(({ polity }) => polity);
  const polities = strengthOf(war).map((count) =>
    governed.includes(count.polity) ? { ...count, sheet: headlinesOf(war, count.polity) } : count,
  );
  war.add('census', { week, polities });
}
