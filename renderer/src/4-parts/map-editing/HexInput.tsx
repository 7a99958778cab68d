import { TextInput, type TextInputProps } from '@mantine/core';
import { type Hex, hexName, readHex } from '@warledger/shared/1-core/hexes/hex';
import { type KeyboardEvent, type ReactNode, useState } from 'react';
import { showFailure } from '../../2-kit/notices';

interface Props extends Omit<TextInputProps, 'value' | 'onChange'> {
  value?: Hex;
  /** May resolve with null, as a refused action does, and then what was typed stays in the field. */
  onSettle: (hex: Hex) => unknown;
}

/** A hex's number, taken on Enter or when the GM leaves the field. It is too narrow to hold a fault, so that is a notice. */
export function HexInput({ value, onSettle, ...input }: Props): ReactNode {
  const [typed, setTyped] = useState<{ text: string; tried?: true; refused?: true } | null>(null);
  const settle = async (): Promise<void> => {
    if (!typed || typed.tried) return;
    const { text } = typed;
    const hex = readHex(text);
    if (text.trim() === '' || hex === value) return setTyped(null);
    setTyped({ text, tried: true });
    if (!hex) showFailure(`“${text}” is not a hex. Type its column and row, such as 0302.`);
    setTyped(hex && (await onSettle(hex)) !== null ? null : { text, tried: true, refused: true });
  };
  const onKeyDown = (event: KeyboardEvent): void => {
    if (event.key !== 'Enter') return;
    event.preventDefault();
    settle();
  };
  return (
    <TextInput
      w={66}
      flex="none"
      placeholder="Hex"
      {...input}
      value={typed?.text ?? (value ? hexName(value) : '')}
      error={typed?.refused}
      onChange={({ currentTarget }) => setTyped({ text: currentTarget.value })}
      onFocus={({ currentTarget }) => currentTarget.select()}
      onBlur={settle}
      onKeyDown={onKeyDown}
    />
  );
}
