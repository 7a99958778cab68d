import { z } from 'zod';
import { nameField } from '../../1-core/values/fields';
import { refuse } from '../../1-core/values/result';
import { houseRulesSchema } from '../../2-rules/model/house-rules';
import { action } from './action';
import { ruleSetOf } from './rule-set';
import { SETTINGS } from './settings';

export const settingsActions = {
  'campaign.rename': action(z.object({ name: nameField }), (war, { name }) => {
    war.patch<'settings'>(SETTINGS, { name });
    return `Rename the campaign ${name}`;
  }),

  'campaign.setHouseRules': action(houseRulesSchema.partial(), (war, changed) => {
    const { offered } = ruleSetOf(war).houseRules;
    const chosen = Object.fromEntries(offered.map((rule) => [rule, changed[rule] ?? war.settings.houseRules[rule]]));
    war.patch<'settings'>(SETTINGS, { houseRules: { ...war.settings.houseRules, ...chosen } });
    return 'Change the house rules';
  }),

  'campaign.setHealingChecks': action(z.object({ on: z.boolean() }), (war, { on }) => {
    const { name, upkeep } = ruleSetOf(war);
    if (upkeep.healingCheck !== 'daily') refuse(`${name} has no daily check to heal`);
    war.patch<'settings'>(SETTINGS, { healingChecks: on });
    return `Switch the daily check to heal ${on ? 'on' : 'off'}`;
  }),

  'campaign.setScenes': action(z.object({ on: z.boolean() }), (war, { on }) => {
    war.patch<'settings'>(SETTINGS, { scenes: on });
    return `Switch the Rules of War ${on ? 'on' : 'off'}`;
  }),
};
