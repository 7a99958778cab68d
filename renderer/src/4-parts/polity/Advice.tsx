import { percent } from '@warledger/shared/1-core/text/format';
import type { Id } from '@warledger/shared/1-core/values/ids';
import type { War } from '@warledger/shared/3-war/campaign/war';
import { changesInWords, gaugesOf } from '@warledger/shared/3-war/government/gauges';
import { ATTRIBUTE_NAMES } from '@warledger/shared/3-war/polity/checks';
import { ATTRIBUTES } from '@warledger/shared/3-war/polity/records';
import type { ReactNode } from 'react';
import { useMemo } from 'react';
import { useWar } from '../../3-session/mirror/hooks';
import classes from './advice.module.css';
import { PurchaseOutlook } from './PurchaseOutlook';

interface Props {
  /** A governed one. */
  polity: Id<'polity'>;
  /** The campaign as the order would leave it. */
  after: War;
}

/** What an order would do to the odds of the checks, and to the week in which the treasury runs dry. */
export function Advice({ polity, after }: Props): ReactNode {
  return (
    <>
      <OddsAfter polity={polity} after={after} />
      <PurchaseOutlook polity={polity} after={after} />
    </>
  );
}

export function OddsAfter({ polity, after }: Props): ReactNode {
  const war = useWar();
  const [now, then] = useMemo(() => [gaugesOf(war, polity), gaugesOf(after, polity)] as const, [war, after, polity]);
  return (
    <section className={classes.odds} aria-label="Chances to pass">
      <p>Chances to pass</p>
      {ATTRIBUTES.map((each) => {
        const [was, chance] = [now.chances[each], then.chances[each]];
        return (
          <div key={each} data-trend={Math.sign(chance - was)}>
            <div className="caption">{ATTRIBUTE_NAMES[each]}</div>
            {chance !== was && `${percent(was)} → `}
            <b>{percent(chance)}</b>
          </div>
        );
      })}
      <p>{changesInWords(now, then).join(', ') || 'No headline figure moves'}.</p>
    </section>
  );
}
