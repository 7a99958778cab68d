import type { ReactNode } from 'react';
import { DieBox } from '../../../4-parts/battle/DieBox';
import type { BoxedRoll } from '../../../4-parts/battle/entered';
import type { FieldInHand } from '../../../4-parts/battle/use-battlefield';
import { useDice } from './use-dice';

interface Props {
  field: FieldInHand;
  roll: BoxedRoll;
  label: string;
  onEnter: () => void;
}

/** The box for one d20 of the coming phase. */
export function RollBox({ field, roll, label, onEnter }: Props): ReactNode {
  const { dice, typeDie } = useDice(field);
  return (
    <DieBox
      roll={{ count: 1, sides: 20, label }}
      die={dice[roll.key]}
      onChange={(die) => typeDie(roll, die)}
      onEnter={onEnter}
    />
  );
}

/** What is wrong with the die that was typed for a roll, if anything is. */
export function useDieNote(field: FieldInHand, roll: string | undefined): string | null {
  const { dice, lapsed } = useDice(field);
  if (roll === undefined) return null;
  const [fault, gone] = [dice[roll]?.fault, lapsed[roll]];
  if (gone) return `The ${gone.text} that you typed lapses, because the enemy that it was rolled against has gone.`;
  return fault ? `${fault}.` : null;
}
