import { isCombatant, type Piece } from '@warledger/shared/3-war/scenes/field/pieces';
import { isSquad } from '@warledger/shared/3-war/scenes/morale/combatant';
import { openDialog } from '../../2-kit/dialogs';
import { ChoiceField } from '../../4-parts/forms/choice-fields';
import { FieldRow } from '../../4-parts/forms/FieldRow';
import { NumberField } from '../../4-parts/forms/fields';
import { InputForm } from '../../4-parts/forms/InputForm';
import type { Option } from '../../4-parts/forms/options';

const FOR_OBJECTS: Option<string>[] = [
  { value: 'damage', label: 'Damage, less hardness' },
  { value: 'past hardness', label: 'Damage that ignores hardness' },
  { value: 'heal', label: 'Mend' },
];
const FOR_CREATURES: Option<string>[] = [
  { value: 'damage', label: 'Damage' },
  { value: 'heal', label: 'Healing' },
];
const FOR_SQUADS: Option<string>[] = [
  { value: 'damage', label: 'Fall' },
  { value: 'heal', label: 'Get back up' },
];

export function openHarm(piece: Piece): void {
  const squad = isCombatant(piece) && isSquad(piece);
  const choices = isCombatant(piece) ? (squad ? FOR_SQUADS : FOR_CREATURES) : FOR_OBJECTS;
  void openDialog(
    { title: piece.name, size: 'sm' },
    <InputForm action="scene.harm" initial={{ piece: piece.id, amount: 1, how: 'damage' }} submit="Apply">
      <FieldRow>
        <NumberField path="amount" label={squad ? 'Soldiers' : 'Points'} data-autofocus />
        <ChoiceField path="how" label="What happens" w={230} options={choices} />
      </FieldRow>
    </InputForm>,
  );
}
