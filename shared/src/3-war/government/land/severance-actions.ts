import { z } from 'zod';
import { type Id, idOf } from '../../../1-core/values/ids';
import { refuse } from '../../../1-core/values/result';
import { action } from '../../campaign/action';
import type { War } from '../../campaign/war';
import { requireGovernment, type Severance } from '../records';
import { requireSheet } from '../sheet';
import { tell } from '../turn-log';
import { anarchyCautions } from '../unrest';
import { footholdsIn, loseSevered, regainSevered, severedLand } from './severed';
import { severancesOf } from './splitting';

const ofSeverance = z.object({ severance: idOf('severance') });

export const severanceActions = {
  /** The GM's word on whether a leader is in land that is cut off. With none it is lost at once. */
  'severance.settle': action(ofSeverance.extend({ led: z.boolean() }), (war, input) => {
    const severance = current(war, input.severance);
    const { id, polity, state } = severance;
    if (state === 'lost') refuse('That land is lost already');
    if (!input.led) {
      tell(war, polity, 'events', loseSevered(war, severance));
      return 'Lose the land that is cut off';
    }
    if (state === 'led') refuse('A leader holds that land already');
    war.patch(id, { state: 'led' });
    const land = severedLand(war, severance);
    tell(war, polity, 'events', `A leader of ${war.get(polity).name} holds the land that is cut off: ${land}.`);
    return 'Hold the land that is cut off';
  }),

  /** For land that was reached by conquest. A claim that reaches it takes it back by itself. */
  'severance.regain': action(ofSeverance, (war, input) => {
    const severance = current(war, input.severance);
    const { polity } = severance;
    if (footholdsIn(war, severance).length === 0) refuse('Claim a hex that joins that land to the rest first');
    war.caution(anarchyCautions(war, requireSheet(war, polity)), [polity]);
    tell(war, polity, 'edicts', ...regainSevered(war, polity));
    return 'Take back the land that was cut off';
  }),

  /** Lost land will then not come back by itself. */
  'severance.renounce': action(ofSeverance, (war, input) => {
    const { id, state } = current(war, input.severance);
    if (state !== 'lost') refuse('That land is still held');
    war.remove(id);
    return 'Renounce the land that was cut off';
  }),
};

function current(war: War, id: Id<'severance'>): Severance {
  const { polity } = war.get(id);
  requireGovernment(war, polity);
  return severancesOf(war, polity).find((each) => each.id === id) ?? refuse('That land is no longer cut off');
}
