import { z } from 'zod';
import { idOf } from '../../1-core/values/ids';
import { begin, oddsInputSchema } from '../battle/begin';
import { plan, planInputSchema } from '../battle/planning';
import { playStretch } from '../battle/play';
import { action } from '../campaign/action';
import { hasBegun } from '../forces/engagements';
import { releaseScenes } from '../scenes/battle-link';
import { aftermathChoicesSchema, conclude, concludeAction } from './conclude';
import { placeChoiceSchema } from './place-fate';

/** The ways in which a battle leaves the campaign. */
export const aftermathActions = {
  'battle.conclude': concludeAction,

  /** Units change only in an aftermath, so there is nothing of theirs to take back. */
  'battle.discard': action(z.object({ battle: idOf('battle') }), (war, { battle: id }) => {
    const battle = war.get(id);
    releaseScenes(war, id, null);
    if (hasBegun(battle)) {
      for (const phase of war.get(battle.progressId).phases) war.remove(phase);
      war.remove(battle.progressId);
    }
    war.remove(id);
    return `Discard ${battle.name}`;
  }),

  /** A whole battle in one step, played by the built-in commander. It gives the report's id. */
  'battle.fight': action(
    planInputSchema.extend({
      ...oddsInputSchema.shape,
      choices: aftermathChoicesSchema,
      placeChoice: placeChoiceSchema.optional(),
    }),
    (war, { trials, odds, choices, placeChoice, ...planned }) => {
      const begun = begin(war, plan(war, planned), { trials, odds });
      const ended = playStretch(war, begun, { orders: [], span: 'end', auto: true });
      return { label: `Fight ${ended.name}`, value: conclude(war, ended, choices, placeChoice).report };
    },
  ),
};
