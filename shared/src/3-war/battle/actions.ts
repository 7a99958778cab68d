import { z } from 'zod';
import { idOf } from '../../1-core/values/ids';
import { sideIndexSchema } from '../../2-rules/engine/state';
import { action } from '../campaign/action';
import { beginAction } from './begin';
import { bySide } from './naming';
import { planningActions } from './planning';
import { playAction } from './play';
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
};
