import { defined } from '../../1-core/values/defined';
import { natureOf } from '../../2-rules/catalogue/nature';
import { troopFigures } from '../../2-rules/figures/troop-figures';
import { ruleSetFor } from '../../2-rules/rule-sets/rule-sets';
import { ROSTER_DIALECTS } from './dialects';
import type { ImportedRow } from './read-roster';

/** A row as the command line prints it. */
export function rosterSummary({ troops, ties, leader, notes }: ImportedRow): Record<string, unknown> {
  const figures = troopFigures(troops, { leader });
  return defined({
    name: troops.name,
    size: troops.size,
    ...ROSTER_DIALECTS[ruleSetFor(troops).id].summary(figures, Boolean(natureOf(troops, leader, []).is.ranged)),
    morale: troopFigures(troops).morale.value,
    speed: figures.speed.value,
    consumption: figures.consumption.value,
    price: figures.price.value,
    ...ties,
    ownText: troops.ownText,
    notes: notes.length > 0 ? notes : undefined,
  });
}
