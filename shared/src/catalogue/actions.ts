import { z } from 'zod';
import { action } from '../campaign/action';
import { idOf } from '../campaign/ids';
import { refuse } from '../campaign/result';
import { abilitiesWith, boonsWith, RULE_FIGURE_LABELS, WHENS, whensFor } from './custom';
import { findNamed } from './lookup';
import { customRuleSchema } from './records';

const ruleFormSchema = customRuleSchema.omit({ retired: true }).extend({
  id: idOf('rule').optional(),
  description: customRuleSchema.shape.description.default(''),
});

export const catalogueActions = {
  'rule.save': action(ruleFormSchema, (war, { id, ...fields }) => {
    const others = war.all('rule').filter((rule) => rule.id !== id);
    const namesake = findNamed(fields.kind === 'ability' ? abilitiesWith(others) : boonsWith(others), fields.name);
    if (namesake) refuse(`${namesake.name} is already in the rules. Choose another name`, 'name');
    if (/[,;()]/.test(fields.name)) refuse('Leave out commas, semicolons and brackets, which rosters use', 'name');
    fields.effects.forEach(({ figure, when }, place) => {
      if (whensFor(figure).includes(when)) return;
      const what = RULE_FIGURE_LABELS[figure === 'check' ? 'morale' : figure];
      refuse(`${what} cannot change ${WHENS[when].label}. Choose another time`, `effects.${place}.when`);
    });
    if (id && war.get(id).kind !== fields.kind) refuse('An ability cannot become a boon, or a boon an ability', 'kind');

    const rule = id ? war.patch(id, fields) : war.add('rule', { ...fields, retired: false });
    return { label: `${id ? 'Change' : 'Write'} the ${rule.kind} ${rule.name}`, value: rule.id };
  }),

  'rule.retire': action(z.object({ id: idOf('rule'), retired: z.boolean().default(true) }), (war, { id, retired }) => {
    const { kind, name } = war.patch(id, { retired });
    return `${retired ? 'Retire' : 'Restore'} the ${kind} ${name}`;
  }),
};
