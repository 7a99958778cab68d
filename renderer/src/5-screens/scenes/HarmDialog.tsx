import { isParticipant, type Piece } from '@warledger/shared/3-war/scenes/field/pieces';
import { isSquad } from '@warledger/shared/3-war/scenes/morale/participant';
import { openDialog } from '../../2-kit/dialogs';
import { type Choice, ChoiceField, FieldRow, NumberField } from '../../4-parts/scenes/form/fields';
import { SceneForm } from '../../4-parts/scenes/form/SceneForm';

const FOR_OBJECTS: Choice<string>[] = [
  ['damage', 'Damage, less hardness'],
  ['past hardness', 'Damage that ignores hardness'],
  ['heal', 'Mend'],
];
const FOR_CREATURES: Choice<string>[] = [
  ['damage', 'Damage'],
  ['heal', 'Healing'],
];
const FOR_SQUADS: Choice<string>[] = [
  ['damage', 'Fall'],
  ['heal', 'Get back up'],
];

export function openHarm(piece: Piece): void {
  const squad = isParticipant(piece) && isSquad(piece);
  const choices = isParticipant(piece) ? (squad ? FOR_SQUADS : FOR_CREATURES) : FOR_OBJECTS;
  void openDialog(
    { title: piece.name, size: 'sm' },
    <SceneForm action="scene.harm" initial={{ piece: piece.id, amount: 1, how: 'damage' }} submit="Apply">
      <FieldRow>
        <NumberField path="amount" label={squad ? 'Soldiers' : 'Points'} first />
        <ChoiceField path="how" label="What happens" width={230} choices={choices} />
      </FieldRow>
    </SceneForm>,
  );
}
