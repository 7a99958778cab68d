import type { Phase } from '@warledger/shared/2-rules/model/entry';
import type { TypedBoxes, TypedDie } from '../../../4-parts/battle/DieBox';
import { useDraft } from '../../../4-parts/battle/drafts';
import { type BoxedRoll, dieFor, type EnteredDie, validityOf } from '../../../4-parts/battle/entered';
import type { FieldInHand } from '../../../4-parts/battle/use-battlefield';

const NOTHING_TYPED: Record<string, EnteredDie> = {};

interface DiceInHand {
  /** The phase that the boxes are for. */
  phase: Phase;
  dice: TypedBoxes;
  /** Those that were rolled against an enemy that has since gone. */
  lapsed: TypedBoxes;
  typeDie: (roll: BoxedRoll, die: TypedDie) => void;
}

/** Apart from the field, so that a keystroke redraws the boxes and not every row of orders. */
export function useDice({ battle, state, view, rolls }: FieldInHand): DiceInHand {
  const phase = view.ambush ? 'ambush' : view.fighting;
  const [entered, enter] = useDraft(battle.id, `rolls ${state.progress.round} ${phase}`, NOTHING_TYPED);
  const thatAre = (wanted: ReturnType<typeof validityOf>): TypedBoxes =>
    Object.fromEntries(
      rolls.flatMap((roll) => {
        const die = entered[roll.key];
        return die?.text && validityOf(state.setup, view.units, roll, die) === wanted ? [[roll.key, die]] : [];
      }),
    );
  return {
    phase,
    dice: thatAre('good'),
    lapsed: thatAre('lapsed'),
    typeDie: (roll, die) => enter({ ...entered, [roll.key]: dieFor(state.setup, roll, die) }),
  };
}
