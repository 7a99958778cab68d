import { Button, Text, TextInput } from '@mantine/core';
import { diceNotation, type RollRequest, totalFault } from '@warledger/shared/dice/table-dice';
import { type FormEvent, type ReactNode, useState } from 'react';
import { DialogButtons } from '../kit/DialogButtons';
import { askInDialog } from '../kit/dialogs';

/** A typed total, null to leave this roll to the app, or "rest" to leave it all that remain. */
type Answer = number | null | 'rest';

export function askForRoll(roll: RollRequest): Promise<Answer | undefined> {
  return askInDialog<Answer>({ title: `Roll ${diceNotation(roll)}`, size: 420 }, (answer) => (
    <RollForm roll={roll} answer={answer} />
  ));
}

function RollForm({ roll, answer }: { roll: RollRequest; answer: (answer: Answer) => void }): ReactNode {
  const [text, setText] = useState('');
  const [fault, setFault] = useState<string | null>(null);

  const submit = (event: FormEvent): void => {
    event.preventDefault();
    const total = text.trim() === '' ? null : Number(text);
    const found = Number.isNaN(total) ? `“${text}” is not a number` : total !== null && totalFault(roll, total);
    if (found) setFault(found);
    else answer(total);
  };

  return (
    <form onSubmit={submit}>
      <Text fw={600} mb="xs">
        {roll.label}
      </Text>
      <TextInput
        data-autofocus
        size="md"
        inputMode="numeric"
        label={roll.count === 1 ? 'What the die shows' : 'Total of the dice'}
        description="Leave it empty and the app rolls this one."
        value={text}
        error={fault}
        onChange={(event) => setText(event.currentTarget.value)}
      />
      <DialogButtons>
        <Button variant="default" onClick={() => answer('rest')}>
          Roll the rest
        </Button>
        <Button type="submit">{text.trim() === '' ? 'Roll this one' : 'Use this roll'}</Button>
      </DialogButtons>
    </form>
  );
}
