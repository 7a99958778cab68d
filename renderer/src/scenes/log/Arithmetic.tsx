import { plain, signed } from '@warledger/shared/figures/format';
import { type Throw, totalOf } from '@warledger/shared/scenes/d20';
import type { ReactNode } from 'react';
import { Explained } from '../../kit/Explained';
import classes from './log.module.css';

/** Such as "d20 14 +3 = 17 against AC 15". */
export function Arithmetic({ roll }: { roll: Throw }): ReactNode {
  const { dice, rolled, typed, bonus, against } = roll;
  return (
    <span className={classes.sum}>
      {dice} <span className={classes.die}>{rolled}</span>
      {typed && <i> typed</i>}
      {bonus.terms.length > 0 && (
        <>
          {' '}
          <Explained label="Bonus" figure={bonus} format={signed} /> = <b>{plain(totalOf(roll))}</b>
        </>
      )}
      {against && (
        <>
          {' '}
          against {against.name}{' '}
          {against.figure.terms.length > 1 ? (
            <Explained label={against.name} figure={against.figure} />
          ) : (
            against.figure.value
          )}
        </>
      )}
    </span>
  );
}
