import type { CSSProperties, ReactNode } from 'react';
import classes from './kit.module.css';

/** The notches are at half and three quarters. Under Mass Combat, that is where Morale begins to suffer. */
export function HpBar({ hp, max, width }: { hp: number; max: number; width?: CSSProperties['width'] }): ReactNode {
  const share = max > 0 ? Math.min(1, hp / max) : 0;
  const state = share > 0.75 ? 'whole' : share > 0.5 ? 'hurt' : 'bloodied';
  return (
    <span className={classes.hp} style={{ width }} role="img" aria-label={`${hp} of ${max} hp`}>
      <span className={classes.hpTrack}>
        <span data-state={state} style={{ width: `${share * 100}%` }} />
      </span>
      <span className={classes.hpFigure}>
        <b>{hp}</b>/{max}
      </span>
    </span>
  );
}
