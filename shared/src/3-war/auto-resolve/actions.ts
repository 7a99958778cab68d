import { z } from 'zod';
import { idOf } from '../../1-core/values/ids';
import { action, type Done } from '../campaign/action';
import { SETTINGS } from '../campaign/settings';
import { meetingActions } from '../meetings/actions';
import { autoResolve, type Fought, fightAt } from './fight';

/** Battles with no player in them, each fought and applied as one step. */
export const autoResolveActions = {
  'battle.resolve': action(z.object({ battle: idOf('battle') }), (war, { battle }) => done(autoResolve(war, battle))),

  'meeting.resolve': action(meetingActions['meeting.battle'].input, (war, { spot, between }) =>
    done(fightAt(war, spot, between)),
  ),

  'campaign.setAutoResolve': action(z.object({ on: z.boolean() }), (war, { on }) => {
    war.patch<'settings'>(SETTINGS, { autoResolves: on });
    return on ? 'Let battles without players fight themselves' : 'Stop for battles without players';
  }),
};

function done(fought: Fought): Done<Fought> {
  return { label: `Fight ${fought.name}`, value: fought };
}
