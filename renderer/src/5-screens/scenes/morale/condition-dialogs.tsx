import { FEARS, MORALE_CONDITIONS } from '@warledger/shared/3-war/scenes/morale/conditions';
import type { Combatant } from '@warledger/shared/3-war/scenes/morale/records';
import { openDialog } from '../../../2-kit/dialogs';
import { ChoiceField } from '../../../4-parts/forms/choice-fields';
import { FieldRow } from '../../../4-parts/forms/FieldRow';
import { NumberField } from '../../../4-parts/forms/fields';
import { InputForm } from '../../../4-parts/forms/InputForm';
import { openOn } from '../../../4-parts/forms/open-on';
import { wordOptions } from '../../../4-parts/forms/options';

export function openCondition({ id, name }: Combatant): void {
  openOn(id, { title: `The morale of ${name}`, size: 'sm' }, ({ condition }) => (
    <InputForm editing action="scene.setCondition" initial={{ combatant: id, condition }} submit="Set the condition">
      <ChoiceField
        path="condition"
        label="Condition"
        description={condition === 'crazed' && 'If some other effect ends its craze, it is panicked'}
        w={300}
        options={wordOptions(MORALE_CONDITIONS)}
      />
    </InputForm>
  ));
}

export function openFear({ id, name }: Combatant): void {
  void openDialog(
    { title: `Magical fear on ${name}`, size: 'sm' },
    <InputForm
      action="scene.setFear"
      initial={{ combatant: id, condition: 'frightened', rounds: null }}
      submit="Apply the fear"
    >
      <FieldRow>
        <ChoiceField path="condition" label="Makes it" options={wordOptions(FEARS)} />
        <NumberField path="rounds" label="For rounds" blank="Until lifted" w={110} />
      </FieldRow>
    </InputForm>,
  );
}
