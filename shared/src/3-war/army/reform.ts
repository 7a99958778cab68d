import { z } from 'zod';
import { idOf } from '../../1-core/values/ids';
import { refuse } from '../../1-core/values/result';
import { resizedBy } from '../../2-rules/model/sizes';
import { maxHpOf, SIZE_TABLE } from '../../2-rules/troops/sizes';
import { action } from '../campaign/action';
import { ruleSetOf } from '../campaign/rule-set';
import type { War } from '../campaign/war';
import { labelOf } from '../forces/labels';
import { subjectsOf, unitToChange } from '../forces/selection';
import { moraleAfter } from '../forces/unit';
import type { Unit } from '../forces/unit-records';
import { forAllItsMen } from './gear';
import { spentCautions } from './wounds';

/** The fit men of a wounded unit become a whole one of the next size down, and the rest go home. */
export const reformUnit = action(z.object({ unit: idOf('unit') }), (war, { unit: id }) => {
  const unit = unitToChange(war, id);
  const ruleSet = ruleSetOf(war);
  const cost = ruleSet.reorganising.reformCost ?? refuse(`Under ${ruleSet.name}, ${ruleSet.words.units} do not reform`);
  const smaller = resizedBy(ruleSet, unit, -1) ?? refuse(tooSmall(war, unit));
  const hp = maxHpOf(smaller);
  const reformed = war.put({
    ...smaller,
    hp,
    morale: moraleAfter(unit, cost),
    resources: unit.resources.map(forAllItsMen),
  });
  const health = `${labelOf(war, unit)} has ${unit.hp} of ${maxHpOf(unit)} hp, and the rules ask for half or less.`;
  war.caution(
    [...(unit.hp * 2 > maxHpOf(unit) ? [health] : []), ...spentCautions(war, [reformed])],
    subjectsOf([unit]),
  );
  const [from, to] = [SIZE_TABLE[unit.size].label, SIZE_TABLE[smaller.size].label];
  war.chronicle(
    'army',
    `${unit.name} reforms from ${from} to ${to}, with all its ${hp} hp, and loses ${cost} Morale.`,
    subjectsOf([unit]),
  );
  return `Reform ${labelOf(war, unit)}`;
});

export function whyNoReforming(war: War, unit: Unit): string | null {
  return resizedBy(ruleSetOf(war), unit, -1) ? null : tooSmall(war, unit);
}

function tooSmall(war: War, unit: Unit): string {
  return `${labelOf(war, unit)} is as small as these soldiers can be`;
}
