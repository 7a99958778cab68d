import { Input } from '@mantine/core';
import { diceNotation, type TypedDice, totalFault } from '@warledger/shared/1-core/dice/table-dice';
import { readNumber } from '@warledger/shared/1-core/text/read-number';
import type { RollRequest } from '@warledger/shared/1-core/values/result';
import type { KeyboardEvent, ReactNode } from 'react';
import { countAsPress } from '../../2-kit/second-press';

/** What the GM has typed for one roll. */
export interface TypedDie {
  text: string;
  /** Why the dice cannot show it. */
  fault: string | null;
}

/** By the keys that the rules give their rolls. */
export type TypedBoxes = Readonly<Record<string, TypedDie>>;

export const NO_DICE: TypedBoxes = {};

/** The answers in the boxes with these keys. An empty box leaves its roll to the app. */
export function answersIn(boxes: TypedBoxes, keys: readonly string[] = Object.keys(boxes)): TypedDice['answers'] {
  return keys.flatMap((key) => {
    const die = boxes[key];
    return die && die.text !== '' && !die.fault ? [{ key, total: readNumber(die.text) }] : [];
  });
}

export function faultIn(boxes: TypedBoxes, keys: readonly string[]): string | null {
  return keys.map((key) => boxes[key]?.fault).find(Boolean) ?? null;
}

interface Props {
  roll: Omit<RollRequest, 'key'>;
  die: TypedDie | undefined;
  onChange: (die: TypedDie) => void;
  placeholder?: string;
  /** Without it, Enter moves to the next box on the page. */
  onEnter?: () => void;
}

export function DieBox({ roll, die, onChange, placeholder = diceNotation(roll), onEnter }: Props): ReactNode {
  const type = (text: string): void => {
    const total = readNumber(text);
    const fault = total === null ? `“${text}” is not a number` : totalFault(roll, total);
    onChange({ text, fault: text === '' ? null : fault });
  };
  const moveOn = (event: KeyboardEvent<HTMLInputElement>): void => {
    if (event.key !== 'Enter' || event.repeat || event.ctrlKey || event.metaKey || event.shiftKey) return;
    const boxes = dieBoxes();
    if (onEnter) onEnter();
    else boxes[boxes.indexOf(event.currentTarget) + 1]?.focus();
    // Out of the boxes it has played the phase, and a second Enter must not answer whatever that asks.
    if (!document.activeElement?.matches('[data-die]')) countAsPress(event.nativeEvent);
  };
  return (
    <Input
      data-die
      w={48}
      flex="none"
      styles={{ input: { paddingInline: 2, textAlign: 'center', fontWeight: die?.text ? 700 : 400 } }}
      inputMode="numeric"
      autoComplete="off"
      aria-label={roll.label}
      placeholder={placeholder}
      value={die?.text ?? ''}
      error={Boolean(die?.fault)}
      onChange={(event) => type(event.currentTarget.value.trim())}
      onFocus={(event) => event.currentTarget.select()}
      onKeyDown={moveOn}
    />
  );
}

export function dieBoxes(within: ParentNode = document): HTMLInputElement[] {
  return [...within.querySelectorAll<HTMLInputElement>('input[data-die]')];
}
