import { z } from 'zod';
import { nameField } from '../../1-core/values/fields';
import { houseRulesSchema } from '../../2-rules/model/house-rules';
import { action } from './action';
import { SETTINGS } from './settings';

export const settingsActions = {
  'campaign.rename': action(z.object({ name: nameField }), (war, { name }) => {
    war.patch<'settings'>(SETTINGS, { name });
    return `Rename the campaign ${name}`;
  }),

  'campaign.setHouseRules': action(houseRulesSchema.partial(), (war, changed) => {
    war.patch<'settings'>(SETTINGS, { houseRules: { ...war.settings.houseRules, ...changed } });
    return 'Change the house rules';
  }),

  'campaign.setScenes': action(z.object({ on: z.boolean() }), (war, { on }) => {
    war.patch<'settings'>(SETTINGS, { scenes: on });
    return `Switch the Rules of War ${on ? 'on' : 'off'}`;
  }),
};
