import { percentShares } from '@warledger/shared/1-core/text/shares';
import type { Setup } from '@warledger/shared/2-rules/engine/state';
import type { Forecast } from '@warledger/shared/2-rules/forecast/forecaster';
import type { ReactNode } from 'react';
import { useWar } from '../../3-session/mirror/hooks';
import { marginOf } from './chances';
import classes from './forecast.module.css';
import { sideInks } from './side-inks';

interface Props {
  setup: Setup;
  /** Null until the first trials are in. */
  forecast: Forecast | null;
  large?: boolean;
}

/** Each side's chance to win, with the draws between them. */
export function OddsBar({ setup, forecast, large }: Props): ReactNode {
  const [firstInk, secondInk] = sideInks(useWar(), setup);
  const { wins = [0, 0], draws = 0, trials = 0 } = forecast ?? {};
  const shares = [
    { name: setup.sides[0].name, count: wins[0], ink: firstInk },
    { name: 'Draw', count: draws, ink: 'var(--ink-soft)' },
    { name: setup.sides[1].name, count: wins[1], ink: secondInk },
  ];
  const percents = percentShares(shares.map(({ count }) => count));
  return (
    <div className={classes.odds} data-large={large || undefined}>
      <dl aria-label="Chances">
        {shares.map(({ name, count, ink }, place) => (
          <div key={place}>
            <dt title={name}>{name}</dt>
            <dd>
              <b style={{ color: ink }}>{forecast ? percents[place] : '–'}</b>
              {large && forecast && <small>{marginOf(count, trials)}</small>}
            </dd>
          </div>
        ))}
      </dl>
      <div className={classes.oddsBar}>
        {shares.map(({ count, ink }, place) => (
          <span key={place} style={{ flexGrow: count, color: ink }} />
        ))}
      </div>
    </div>
  );
}
