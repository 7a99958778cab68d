import { z } from 'zod';
import { idOf } from '../../1-core/values/ids';
import { refuse } from '../../1-core/values/result';
import { abilitiesWith, boonsWith, RULE_FIGURE_LABELS, WHENS, whensFor } from '../../2-rules/catalogue/custom';
import { type CustomRule, customRuleSchema } from '../../2-rules/catalogue/custom-rule';
import type { CatalogueEntry } from '../../2-rules/model/entry';
import { findNamed } from '../../2-rules/model/lookup';
import { inWords } from '../../2-rules/model/words';
import { action } from '../campaign/action';
import { ruleSetOf } from '../campaign/rule-set';
import type { War } from '../campaign/war';
import { followRule } from './follow-rule';
import { tableEditActions } from './table-edits';

const ruleFormSchema = customRuleSchema.omit({ retired: true }).extend({
  id: idOf('rule').optional(),
  description: customRuleSchema.shape.description.default(''),
});

/** A scenario file's exemption names any of these, so no two of them may share a name. */
function everyEntry(war: War, custom: readonly CustomRule[]): CatalogueEntry[] {
  const ruleSet = ruleSetOf(war);
  const { conditions, resources, moraleModifiers } = ruleSet.catalogue;
  return [
    ...abilitiesWith(ruleSet, custom),
    ...boonsWith(ruleSet, custom),
    ...conditions,
    ...resources,
    ...moraleModifiers,
  ];
}

export const catalogueActions = {
  ...tableEditActions,

  'rule.save': action(ruleFormSchema, (war, { id, ...fields }) => {
    const before = id && war.get(id);
    const others = war.all('rule').filter((rule) => rule.id !== id);
    const namesake = before?.name !== fields.name && findNamed(everyEntry(war, others), fields.name);
    if (namesake) refuse(`${namesake.name} is already in the rules. Choose another name`, 'name');
    if (/[,;()]/.test(fields.name)) refuse('Leave out commas, semicolons and brackets, which rosters use', 'name');
    fields.effects.forEach(({ figure, when }, place) => {
      if (whensFor(figure).includes(when)) return;
      const what = RULE_FIGURE_LABELS[figure === 'check' ? 'morale' : figure];
      refuse(
        inWords(ruleSetOf(war).words, `${what} cannot change ${WHENS[when].label}. Choose another time`),
        `effects.${place}.when`,
      );
    });
    if (before && before.kind !== fields.kind) refuse('An ability cannot become a boon, or a boon an ability', 'kind');

    const rule = id ? war.patch(id, fields) : war.add('rule', { ...fields, retired: false });
    if (before) followRule(war, rule);
    return { label: `${id ? 'Change' : 'Write'} the ${rule.kind} ${rule.name}`, value: rule.id };
  }),

  'rule.retire': action(z.object({ id: idOf('rule'), retired: z.boolean().default(true) }), (war, { id, retired }) => {
    const { kind, name } = war.patch(id, { retired });
    return `${retired ? 'Retire' : 'Restore'} the ${kind} ${name}`;
  }),
};
