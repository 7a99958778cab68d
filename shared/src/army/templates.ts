import { z } from 'zod';
import { action } from '../campaign/action';
import type { Draft } from '../campaign/draft';
import { type Id, idOf } from '../campaign/ids';
import { refuse } from '../campaign/result';
import { checkedTroops } from './checked';
import type { Template } from './records';
import { namesOf, unitsField } from './selection';
import { type Troops, troopsInputSchema } from './troops';
import { patternOf } from './unit';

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

/** Each brings any template of its name up to date. */
export const templatesFromUnits = action(z.object({ units: unitsField }), (war, { units: ids }) => {
  const units = ids.map((id) => war.get(id));
  for (const unit of units) save(war, unit, templateNamed(war, unit.name)?.id);
  return `Save ${namesOf(units)} as ${units.length > 1 ? 'templates' : 'a template'}`;
});

export const removeTemplate = action(z.object({ template: idOf('template') }), (war, { template }) => {
  const { name } = war.get(template);
  war.remove(template);
  return `Remove the template ${name}`;
});

function templateNamed(war: Draft, name: string): Template | undefined {
  return war.all('template').find((template) => template.name === name);
}

function save(war: Draft, troops: Troops, id: Id<'template'> = war.newId('template')): void {
  war.put({ ...checkedTroops(war, patternOf(troops)), id });
  if (war.all('template').length > MAX_TEMPLATES) refuse(`A campaign keeps ${MAX_TEMPLATES} templates at most`);
}
