import { TextInput, type TextInputProps } from '@mantine/core';
import { type ReactNode, useState } from 'react';
import type { z } from 'zod';

interface Props<T> extends Omit<TextInputProps, 'value' | 'onChange'> {
  value: T;
  schema: z.ZodType<T>;
  onSettle: (value: T) => unknown;
}

/** A field that is stored when the GM leaves it, so that a name is one action and not one for each letter. */
export function SettledInput<T extends string | number>({ value, schema, onSettle, ...input }: Props<T>): ReactNode {
  const [text, setText] = useState<string | null>(null);
  const [fault, setFault] = useState<string>();
  const isNumber = typeof value === 'number';

  /** Returns whether what was typed is acceptable. */
  const settle = (): boolean => {
    if (text === null) return true;
    const read = schema.safeParse(isNumber ? Number(text) : text);
    setFault(read.error?.issues[0]?.message);
    if (!read.success) return false;
    const stored = read.data === value ? null : onSettle(read.data);
    Promise.resolve(stored).then(() => setText((latest) => (latest === text ? null : latest)));
    return true;
  };

  return (
    <TextInput
      {...input}
      inputMode={isNumber ? 'numeric' : undefined}
      value={text ?? value}
      error={fault}
      onChange={(event) => setText(event.currentTarget.value)}
      onFocus={(event) => event.currentTarget.select()}
      onBlur={settle}
      onKeyDown={(event) => event.key === 'Enter' && !settle() && event.preventDefault()}
    />
  );
}
