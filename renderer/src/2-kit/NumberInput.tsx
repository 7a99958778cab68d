import { TextInput, type TextInputProps } from '@mantine/core';
import { useMergedRef } from '@mantine/hooks';
import { notANumber, readNumber } from '@warledger/shared/1-core/text/read-number';
import { type ReactNode, type Ref, useEffect, useRef, useState } from 'react';

interface Props extends Omit<TextInputProps, 'value' | 'defaultValue' | 'onChange'> {
  value?: number | string | null;
  /** Given the number, "" for an empty field, or the text itself while it is no number, which a schema then refuses. */
  onChange?: (value: number | string) => void;
  /** A sign that may be typed after the number, as the app prints it, such as `%`. */
  measure?: string;
  ref?: Ref<HTMLInputElement>;
}

/** Every key that is typed stays in the field, so a number is read as the app prints it or is refused, never changed. */
export function NumberInput({ value, onChange, onBlur, error, measure, ref, ...input }: Props): ReactNode {
  const valueIn = (text: string): number | string => readNumber(text, measure) ?? text.trim();
  const field = useRef<HTMLInputElement>(null);
  // What was typed stands for as long as the caller holds the value that it was answered with.
  const [typed, setTyped] = useState<{ text: string; answered?: { value: Props['value'] } } | null>(null);
  if (typed && !typed.answered) setTyped({ ...typed, answered: { value } });
  else if (typed?.answered && !Object.is(typed.answered.value, value)) {
    setTyped(valueIn(typed.text) === value ? { ...typed, answered: { value } } : null);
  }
  const [finished, setFinished] = useState(false);

  const text = typed?.text ?? String(value ?? '');
  const fault = typed && text.trim() !== '' && readNumber(text, measure) === null ? notANumber(text) : '';
  useEffect(() => field.current?.setCustomValidity(fault), [fault]);

  return (
    <TextInput
      {...input}
      ref={useMergedRef(field, ref)}
      inputMode="decimal"
      value={text}
      error={(finished && fault) || error}
      onChange={({ currentTarget }) => {
        setTyped({ text: currentTarget.value });
        setFinished(false);
        onChange?.(valueIn(currentTarget.value));
      }}
      onInvalid={() => setFinished(true)}
      onBlur={(event) => {
        setFinished(true);
        onBlur?.(event);
      }}
    />
  );
}
