import { TextInput, type TextInputProps } from '@mantine/core';
import { notANumber, readNumber } from '@warledger/shared/1-core/text/read-number';
import { type ReactNode, useState } from 'react';
import type { z } from 'zod';

interface Props<T> extends Omit<TextInputProps, 'value' | 'onChange'> {
  value: T;
  schema: z.ZodType<T>;
  /** May resolve with null, as a refused action does, and then what was typed stays in the field. */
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
    const given = isNumber ? readNumber(text) : text;
    const read = schema.safeParse(given);
    setFault(given === null && text.trim() !== '' ? notANumber(text) : read.error?.issues[0]?.message);
    if (!read.success) return false;
    Promise.resolve(read.data === value || onSettle(read.data)).then((stored) => {
      if (stored !== null) setText((latest) => (latest === text ? null : latest));
    });
    return true;
  };

  return (
    <TextInput
      {...input}
      data-settled
      inputMode={isNumber ? 'numeric' : undefined}
      value={text ?? value}
      error={fault}
      onChange={(event) => setText(event.currentTarget.value)}
      onFocus={(event) => event.currentTarget.select()}
      onBlur={settle}
      onKeyDown={(event) => event.key === 'Enter' && (event.repeat || !settle()) && event.preventDefault()}
    />
  );
}

/** Whether one of these fields shows what could not be stored, so that a page must not go on. It takes the focus. */
export function stopsAtUnsettled(): boolean {
  const field = document.querySelector<HTMLElement>('[data-settled][aria-invalid="true"]');
  field?.focus();
  return field !== null;
}
