import { toldApart } from '../../1-core/text/names';
import type { SideIndex } from './state';

interface Fielded {
  sides: readonly [{ name: string }, { name: string }];
  units: readonly { name: string; side: SideIndex }[];
}

/**
 * What to call each unit, so that no two are alike: "Pikes (Aldmark)" against "Pikes (Gravemarch)", or "Levy #2".
 * A label shows that a namesake exists, so it is never stored, and the players' are made from the units that they see.
 */
export function labelsOf({ sides, units }: Fielded): string[] {
  return toldApart(units, ({ side }) => sides[side].name);
}
