import { z } from 'zod';
import { sameName } from '../../../1-core/text/names';
import { idOf } from '../../../1-core/values/ids';
import { refuse } from '../../../1-core/values/result';
import { action } from '../../campaign/action';
import { modifierSchema } from '../creatures';
export const tableActions = {
  'sceneTable.addMoraleModifier': action(modifierSchema, (war, modifier) => {
    if (war.all('moraleModifier').some(({ name }) => sameName(name, modifier.name))) {
      refuse(`${modifier.name} is already listed: choose another name`, 'name');
    }
    war.add('moraleModifier', modifier);
    return `Add the morale modifier ${modifier.name}`;
  }),

  'sceneTable.removeMoraleModifier': action(z.object({ modifier: idOf('moraleModifier') }), (war, { modifier }) => {
    const { name } = war.get(modifier);
    war.remove(modifier);
    return `Remove the morale modifier ${name}`;
  }),
};
