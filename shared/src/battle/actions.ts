import { z } from 'zod';
import { action } from '../campaign/action';
import { idOf } from '../campaign/ids';
import { sideIndexSchema } from '../engine/state';
import { releaseScenes } from '../scenes/battle-link';
import { choicesSchema, conclude, concludeAction } from './aftermath/conclude';
import { hasBegun } from './battle-of';
import { begin, beginAction, oddsInputSchema } from './begin';
import { bySide } from './naming';
import { plan, planInputSchema, planningActions } from './planning';
import { playAction, playOut } from './play';
import { revealAction } from './reveal';
import { interveneAction, reinforceAction } from './rule-on';
import { openBattle } from './state';

export const battleActions = {
  ...planningActions,
  'battle.begin': beginAction,
  'battle.play': playAction,
  'battle.intervene': interveneAction,
  'battle.reinforce': reinforceAction,
  'battle.reveal': revealAction,
  'battle.conclude': concludeAction,

  'battle.handOver': action(
    z.object({ battle: idOf('battle'), side: sideIndexSchema, auto: z.boolean() }),
    (war, { battle: id, side, auto }) => {
      const battle = openBattle(war, id);
      war.put({
        ...battle,
        sides: bySide((each) => (each === side ? { ...battle.sides[each], auto } : battle.sides[each])),
      });
      return `Give ${battle.sides[side].name} to ${auto ? 'the built-in commander' : 'the GM'}`;
    },
  ),

  /** Units change only in an aftermath, so there is nothing of theirs to take back. */
  'battle.discard': action(z.object({ battle: idOf('battle') }), (war, { battle: id }) => {
    const battle = war.get(id);
    releaseScenes(war, id, null);
    if (hasBegun(battle)) {
      for (const phase of war.get(battle.fray).phases) war.remove(phase);
      war.remove(battle.fray);
    }
    war.remove(id);
    return `Discard ${battle.name}`;
  }),

  /** A whole battle in one step, played by the built-in commander. It gives the report's id. */
  'battle.fight': action(
    planInputSchema.extend({ ...oddsInputSchema.shape, choices: choicesSchema }),
    (war, { trials, odds, choices, ...planned }) => {
      const begun = begin(war, plan(war, planned), { trials, odds });
      const ended = playOut(war, begun, { orders: [], span: 'end', auto: true });
      return { label: `Fight ${ended.name}`, value: conclude(war, ended, choices).report };
    },
  ),
};
