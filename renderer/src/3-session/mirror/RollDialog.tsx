import { Button, Text, TextInput } from '@mantine/core';
import { diceNotation, totalFault } from '@warledger/shared/1-core/dice/table-dice';
import { readNumber } from '@warledger/shared/1-core/text/read-number';
import type { RollRequest } from '@warledger/shared/1-core/values/result';
import { type FormEvent, type ReactNode, useState } from 'react';
import { Command } from '../../2-kit/buttons';
import { DialogButtons } from '../../2-kit/DialogButtons';
import { askInDialog } from '../../2-kit/dialogs';
import type { RollAnswer } from './until-answered';

export function askForRoll(roll: RollRequest): Promise<RollAnswer | undefined> {
  return askInDialog<RollAnswer>({ title: `Roll ${diceNotation(roll)}`, size: 420 }, (answer) => (
    <RollForm roll={roll} answer={answer} />
  ));
}

function RollForm({ roll, answer }: { roll: RollRequest; answer: (answer: RollAnswer) => void }): ReactNode {
  const [text, setText] = useState('');
  const [fault, setFault] = useState<string | null>(null);
  const blank = text.trim() === '';

  const submit = (event: FormEvent): void => {
    event.preventDefault();
    const total = readNumber(text);
    const found = total === null ? !blank && `“${text.trim()}” is not a number` : totalFault(roll, total);
    if (found) setFault(found);
    else answer(total);
  };

  return (
    <form onSubmit={submit}>
      <Text fw={600} mb="xs" style={{ overflowWrap: 'anywhere' }}>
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
        onChange={(event) => {
          setText(event.currentTarget.value);
          setFault(null);
        }}
      />
      <DialogButtons>
        <Command
          unavailable={!blank && 'Use the roll that you typed, or clear it, first'}
          onClick={() => answer('rest')}
        >
          Roll the rest
        </Command>
        <Button type="submit">{blank ? 'Roll this one' : 'Use this roll'}</Button>
      </DialogButtons>
    </form>
  );
}
