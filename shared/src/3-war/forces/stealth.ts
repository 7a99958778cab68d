import { z } from 'zod';
import { defined } from '../../1-core/values/defined';
import type { Draft } from '../campaign/draft';
import type { Unit } from './unit-records';

/** How units see and are seen. What is left out stays as it is. */
export const stealthFields = { scouting: z.boolean().optional(), hidden: z.boolean().optional() };

export function setStealth(
  war: Draft,
  units: readonly Unit[],
  given: { scouting?: boolean; hidden?: boolean },
): Unit[] {
  return units.map(({ id }) => {
    const unit = war.get(id);
    const { scouting = unit.scouting, hidden = unit.hidden } = given;
    return war.put(defined({ ...unit, scouting: scouting || undefined, hidden: hidden || undefined }));
  });
}
