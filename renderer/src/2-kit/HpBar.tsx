import type { CSSProperties, ReactNode } from 'react';
import classes from './kit.module.css';

interface Props {
  hp: number;
  max: number;
  /** The hp at which the bar has its notches and changes colour. Without them it changes colour by quarters. */
  lines?: { hurt: number; breaking: number };
  width?: CSSProperties['width'];
}

export function HpBar({ hp, max, lines, width }: Props): ReactNode {
  const { hurt, breaking } = lines ?? { hurt: (max * 3) / 4, breaking: max / 2 };
  const state = hp <= breaking ? 'bloodied' : hp <= hurt ? 'hurt' : 'whole';
  const along = (figure: number): string => `${max > 0 ? Math.min(1, figure / max) * 100 : 0}%`;
  const notches = lines ? [...new Set([hurt, breaking])].filter((line) => line > 0 && line < max) : [];
  const title =
    lines && breaking >= 1 ? `Damage that leaves ${Math.floor(breaking)} hp or less risks a rout` : undefined;
  return (
    <span className={classes.hp} style={{ width }} role="img" aria-label={`${hp} of ${max} hp`} title={title}>
      <span className={classes.hpTrack}>
        <span data-state={state} style={{ width: along(hp) }} />
        {notches.map((line) => (
          <i key={line} style={{ left: along(line) }} />
        ))}
      </span>
      <span className={classes.hpFigure}>
        <b>{hp}</b>/{max}
      </span>
    </span>
  );
}
