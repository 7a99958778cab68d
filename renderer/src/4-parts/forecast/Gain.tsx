import type { Weighed } from '@warledger/shared/2-rules/counsel/compare';
import type { ReactNode } from 'react';
import { giveOrTake, points } from './chances';
import classes from './forecast.module.css';

/** A change in the chance to win. One that lies within its own margin is greyed, since it may be luck. */
export function Gain({ gain, margin }: Pick<Weighed, 'gain' | 'margin'>): ReactNode {
  const tone = Math.abs(gain) <= margin ? 'unclear' : gain > 0 ? 'gain' : 'loss';
  return (
    <span className={classes.gain} data-tone={tone}>
      <b>{points(gain)}</b> <small>{giveOrTake(margin)}</small>
    </span>
  );
}
