import { Textarea } from '@mantine/core';
import { type ReactNode, useState } from 'react';

interface Props {
  value: string[] | undefined;
  onChange: (value: string[] | undefined) => void;
  autoFocus?: boolean;
  error?: ReactNode;
  'data-path'?: string;
}

function linesOf(text: string): string[] {
  return text.split('\n').flatMap((line) => line.trim() || []);
}

export function OwnTextField({ value = [], onChange, ...field }: Props): ReactNode {
  // What was typed has blank lines and spaces that the value lacks.
  const [typed, setTyped] = useState('');
  const held = value.join('\n');
  return (
    <Textarea
      {...field}
      label="Own text"
      description="One note or ability a line. It goes on the card and beside the row in battle, for you to rule on."
      autosize
      minRows={2}
      maxRows={6}
      value={linesOf(typed).join('\n') === held ? typed : held}
      onChange={({ currentTarget }) => {
        const lines = linesOf(currentTarget.value);
        setTyped(currentTarget.value);
        onChange(lines.length > 0 ? lines : undefined);
      }}
    />
  );
}
