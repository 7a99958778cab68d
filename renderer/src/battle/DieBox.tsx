import { Input } from '@mantine/core';
import { diceNotation, type RollRequest, type TypedDice, totalFault } from '@warledger/shared/dice/table-dice';
import type { KeyboardEvent, ReactNode } from 'react';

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
    return die && die.text !== '' && !die.fault ? [{ key, total: Number(die.text) }] : [];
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
  /** Enter moves to the next box, and in the last one calls this. */
  onLast?: () => void;
}

export function DieBox({ roll, die, onChange, placeholder = diceNotation(roll), onLast }: Props): ReactNode {
  const type = (text: string): void => {
    const total = Number(text);
    const fault = Number.isNaN(total) ? `“${text}” is not a number` : totalFault(roll, total);
    onChange({ text, fault: text === '' ? null : fault });
  };
  const moveOn = (event: KeyboardEvent<HTMLInputElement>): void => {
    if (event.key !== 'Enter' || event.repeat || event.ctrlKey || event.metaKey || event.shiftKey) return;
    const boxes = dieBoxes();
    const next = boxes[boxes.indexOf(event.currentTarget) + 1];
    if (next) {
      next.focus();
    } else if (onLast && !die?.fault) {
      // Out of the box, Undo belongs to the battle again and not to the text.
      event.currentTarget.blur();
      onLast();
    }
  };
  return (
    <Input
      data-die
      w={48}
      flex="none"
      styles={{ input: { paddingInline: 2, textAlign: 'center', fontWeight: die?.text ? 700 : 400 } }}
      inputMode="numeric"
      autoComplete="off"
      maxLength={6}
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

export function dieBoxes(): HTMLInputElement[] {
  return [...document.querySelectorAll<HTMLInputElement>('input[data-die]')];
}
