import { deepEqual } from 'fast-equals';
import { z } from 'zod';
import { sameName } from '../../1-core/text/names';
import { type Id, idOf } from '../../1-core/values/ids';
import { refuse } from '../../1-core/values/result';
import type { Troops } from '../../2-rules/model/troops';
import { troopsInputSchema } from '../../2-rules/rule-sets/schemas';
import { action } from '../campaign/action';
import type { Draft } from '../campaign/draft';
import { labelsOrCount, someOf } from '../forces/labels';
import { unitsField } from '../forces/selection';
import { patternOf } from '../forces/unit';
import type { Template, Unit } from '../forces/unit-records';
import { checkedTroops } from './checked';

const MAX_TEMPLATES = 500;

/** Writes a new template, or rewrites the one named. */
export const writeTemplate = action(
  z.object({ template: idOf('template').optional(), troops: troopsInputSchema }),
  (war, { template, troops }) => {
    const namesake = templateNamed(war, troops.name);
    if (namesake && namesake.id !== template) refuse('Another template has this name', 'troops.name');
    save(war, troops, template && war.get(template).id);
    return `Save the template ${troops.name}`;
  },
);

/** Each takes the place of any template of its name. */
export const templatesFromUnits = action(z.object({ units: unitsField }), (war, { units: ids }) => {
  const units = ids.map((id) => war.get(id));
  const replaced: Unit[] = [];
  for (const unit of units) {
    const old = templateNamed(war, unit.name);
    save(war, unit, old?.id);
    if (old && !deepEqual(old, war.get(old.id))) replaced.push(unit);
  }
  const caution = `${someOf(war, replaced)} would replace a template that has the same name and other troops.`;
  war.caution(replaced.length > 0 ? [caution] : [], [], 'loss');
  return `Save ${labelsOrCount(war, units)} as ${units.length > 1 ? 'templates' : 'a template'}`;
});

export const removeTemplate = action(z.object({ template: idOf('template') }), (war, { template }) => {
  const { name } = war.get(template);
  war.remove(template);
  return `Remove the template ${name}`;
});

function templateNamed(war: Draft, name: string): Template | undefined {
  return war.all('template').find((template) => sameName(template.name, name));
}

function save(war: Draft, troops: Troops, id: Id<'template'> = war.newId('template')): void {
  war.put({ ...checkedTroops(war, patternOf(troops)), id });
  if (war.all('template').length > MAX_TEMPLATES) refuse(`A campaign keeps ${MAX_TEMPLATES} templates at most`);
}
