import { useCallbackRef } from '@mantine/hooks';
import type { TypedDice } from '@warledger/shared/1-core/dice/table-dice';
import { defined } from '@warledger/shared/1-core/values/defined';
import type { AftermathChoice } from '@warledger/shared/3-war/aftermath/choices';
import type { Ending } from '@warledger/shared/3-war/aftermath/ending';
import type { PlaceChoice } from '@warledger/shared/3-war/aftermath/place-fate';
import { AftermathPreview, type PlacePreview, type UnitPreview } from '@warledger/shared/3-war/aftermath/preview';
import type { BegunBattle } from '@warledger/shared/3-war/battle/records';
import { useMemo } from 'react';
import { useWar } from '../../../3-session/mirror/hooks';
import { answersIn, faultIn, NO_DICE, type TypedBoxes, type TypedDie } from '../../../4-parts/battle/DieBox';
import { useDraft } from '../../../4-parts/battle/drafts';

const NO_CHOICES: AftermathChoice[] = [];
const NO_PLACE_CHOICE: PlaceChoice = {};

/** An aftermath as the GM has it in hand, before it is applied. */
interface AftermathInHand {
  ending: Ending;
  units: UnitPreview[];
  choices: AftermathChoice[];
  place: PlacePreview;
  placeChoice: PlaceChoice;
  choosePlace: (choice: PlaceChoice) => void;
  dice: TypedBoxes;
  typed: TypedDice;
  /** Why it cannot be applied as it stands. */
  fault: string | null;
  /** Changes parts of one unit's choice. A part given as undefined goes back to the rules. */
  choose: (change: AftermathChoice) => void;
  typeDie: (key: string, die: TypedDie) => void;
}

export function useAftermath(battle: BegunBattle): AftermathInHand {
  const war = useWar();
  const preview = useMemo(() => new AftermathPreview(war, battle), [war, battle]);
  const { ending } = preview;
  // What was chosen for one ending must not be applied to another, after an undo.
  const slot = useMemo(() => fingerprint(JSON.stringify(ending.state.progress)), [ending]);
  const [choices, setChoices] = useDraft(battle.id, `choices ${slot}`, NO_CHOICES);
  const [dice, setDice] = useDraft(battle.id, `aftermath dice ${slot}`, NO_DICE);
  const [placeChoice, choosePlace] = useDraft(battle.id, `place choice ${slot}`, NO_PLACE_CHOICE);
  const place = useMemo(() => preview.place(choices, placeChoice), [preview, choices, placeChoice]);
  const typed = { answers: answersIn(dice), ask: false };
  const units = preview.units(choices, typed.answers);
  const refused = units.find(({ fault }) => fault);
  const rolled = units.flatMap(({ rolls }) => rolls.map(({ key }) => key));

  const choose = useCallbackRef((change: AftermathChoice): void =>
    setChoices([
      ...choices.filter(({ force }) => force !== change.force),
      defined({ ...choices.find(({ force }) => force === change.force), ...change }),
    ]),
  );
  const typeDie = useCallbackRef((key: string, die: TypedDie): void => setDice({ ...dice, [key]: die }));
  const fault = refused ? `${refused.participant.label}: ${refused.fault}` : faultIn(dice, rolled);
  return { ending, units, choices, place, placeChoice, choosePlace, dice, typed, fault, choose, typeDie };
}

/** Short enough for a key, however many units fought. */
function fingerprint(text: string): number {
  let hash = 0;
  for (let place = 0; place < text.length; place++) hash = (Math.imul(hash, 31) + text.charCodeAt(place)) | 0;
  return hash;
}
