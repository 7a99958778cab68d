import { CONDITIONS, FEARS } from '@warledger/shared/3-war/scenes/morale/conditions';
import type { Participant } from '@warledger/shared/3-war/scenes/morale/records';
import { openDialog } from '../../../2-kit/dialogs';
import { ChoiceField, choicesOf, FieldRow, NumberField } from '../../../4-parts/scenes/form/fields';
import { SceneForm } from '../../../4-parts/scenes/form/SceneForm';

export function openCondition({ id, name, condition }: Participant): void {
  const hint = condition === 'crazed' ? 'If some other effect ends its craze, it is panicked' : undefined;
  void openDialog(
    { title: `The morale of ${name}`, size: 'sm' },
    <SceneForm action="scene.setCondition" initial={{ combatant: id, condition }} submit="Set the condition">
      <ChoiceField path="condition" label="Condition" hint={hint} width={300} choices={choicesOf(CONDITIONS)} />
    </SceneForm>,
  );
}

export function openFear({ id, name }: Participant): void {
  void openDialog(
    { title: `Magical fear on ${name}`, size: 'sm' },
    <SceneForm
      action="scene.setFear"
      initial={{ combatant: id, condition: 'frightened', rounds: null }}
      submit="Apply the fear"
    >
      <FieldRow>
        <ChoiceField path="condition" label="Makes it" choices={choicesOf(FEARS)} />
        <NumberField path="rounds" label="For rounds" blank="Until lifted" width={110} />
      </FieldRow>
    </SceneForm>,
  );
}
