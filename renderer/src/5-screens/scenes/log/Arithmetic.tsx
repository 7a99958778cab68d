import { diceRolled, type LoggedRoll, rolledAgainst, rollTotal } from '@warledger/shared/1-core/figures/logged-roll';
import { unpackFigure } from '@warledger/shared/1-core/figures/packed-terms';
import { plain, signed } from '@warledger/shared/1-core/text/format';
import type { LogLine } from '@warledger/shared/3-war/scenes/records';
import { Fragment, type ReactNode } from 'react';
import { Explained } from '../../../2-kit/Explained';
import classes from './log.module.css';

/** Such as "d20 rolled 14 +3 = 17 against AC 15". A squad's dice are all shown, with the failures struck through. */
export function Arithmetic({ roll, each }: { roll: LoggedRoll; each?: LogLine['each'] }): ReactNode {
  const bonus = unpackFigure(roll.bonus);
  const against = rolledAgainst(roll);
  return (
    <span className={classes.sum}>
      {diceRolled(roll)} rolled{' '}
      {(each ?? [{ ...roll, passed: true }]).map(({ rolled, typed, passed }, place) => (
        <Fragment key={place}>
          <span className={classes.die}>{passed ? rolled : <s>{rolled}</s>}</span>
          {typed && <i> typed</i>}{' '}
        </Fragment>
      ))}
      {bonus.terms.length > 0 && <Explained label="Bonus" figure={bonus} format={signed} />}
      {bonus.terms.length > 0 && !each && <b> = {plain(rollTotal(roll))}</b>}
      {against && ` against ${against.name} `}
      {against && <Explained label={against.name} figure={against.figure} />}
    </span>
  );
}
