import type { ReactNode } from 'react';
import { DieBox } from '../DieBox';
import { type FieldInHand, useDice } from './use-field';

interface Props {
  field: FieldInHand;
  /** The key that the rules give the roll. */
  roll: string;
  label: string;
  onLast: () => void;
}

/** The box for one d20 of the coming phase. */
export function RollBox({ field, roll, label, onLast }: Props): ReactNode {
  const { dice, typeDie } = useDice(field);
  return (
    <DieBox
      roll={{ count: 1, sides: 20, label }}
      die={dice[roll]}
      onChange={(die) => typeDie(roll, die)}
      onLast={onLast}
    />
  );
}
