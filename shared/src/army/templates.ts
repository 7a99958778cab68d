import { z } from 'zod';
import { action } from '../campaign/action';
import { idOf } from '../campaign/ids';
import { refuse } from '../campaign/result';
import { checkedTroops } from './checked';
import { namesOf } from './selection';
import { troopsInputSchema } from './troops';
import { patternOf } from './unit';

const MAX_TEMPLATES = 500;

/** A template takes the place of any with its name. */
export const saveTemplates = action(
  z.object({ troops: z.array(troopsInputSchema).min(1).max(MAX_TEMPLATES) }),
  (war, { troops }) => {
    for (const each of troops) {
      const id = war.all('template').find(({ name }) => name === each.name)?.id ?? war.newId('template');
      war.put({ ...checkedTroops(war, patternOf(each)), id });
    }
    if (war.all('template').length > MAX_TEMPLATES) refuse(`A campaign keeps ${MAX_TEMPLATES} templates at most`);
    return `Save ${namesOf(troops)} as ${troops.length > 1 ? 'templates' : 'a template'}`;
  },
);

export const removeTemplate = action(z.object({ template: idOf('template') }), (war, { template }) => {
  const { name } = war.get(template);
  war.remove(template);
  return `Remove the template ${name}`;
});
