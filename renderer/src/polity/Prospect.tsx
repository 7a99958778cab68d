import { IconAlertTriangle, IconCircleCheck, IconHourglassLow } from '@tabler/icons-react';
import { weekOf } from '@warledger/shared/calendar/dates';
import { bp, plain } from '@warledger/shared/figures/format';
import { payOrderOf } from '@warledger/shared/upkeep/accounts';
import { HORIZON_WEEKS, type Outlook } from '@warledger/shared/upkeep/outlook';
import type { ReactNode } from 'react';
import { Link } from 'wouter';
import { useWar } from '../session/hooks';
import { inWeek } from './outlook';
import classes from './polity.module.css';

const NEAR_WEEKS = 8;

/** A polity's outlook in two lines: when the money ends, and who goes first. */
export function Prospect({
  outlook: { polity, dryWeek, leaving, income, consumption },
}: {
  outlook: Outlook;
}): ReactNode {
  const war = useWar();
  const [first, ...rest] = [...leaving.values()].filter(({ departure }) => departure !== 'lingers');
  const tone = dryWeek === null ? 'gain' : dryWeek - weekOf(war.day) < NEAR_WEEKS ? 'loss' : 'warn';
  const Emblem = { gain: IconCircleCheck, warn: IconHourglassLow, loss: IconAlertTriangle }[tone];
  const holds = income.value >= consumption.value ? 'Income covers its costs' : `Lasts beyond ${HORIZON_WEEKS} weeks`;
  const owed = payOrderOf(war, polity).reduce((sum, { arrears }) => sum + arrears, 0);
  const going =
    first && `${first.unit.name} would ${first.departure === 'rebels' ? 'rebel' : 'desert'} in week ${first.week}`;
  return (
    <div className={classes.prospect}>
      <Emblem size={17} color={`var(--${tone})`} aria-hidden />
      <Link to={`/polity/${polity.id}/outlook`} style={{ color: `var(--${tone})` }}>
        {dryWeek === null ? holds : `Runs dry ${inWeek(war, dryWeek)}`}
      </Link>
      <span title={going}>
        {going ?? (owed > 0 ? `Owes its units ${bp(owed)} in arrears` : 'No unit is set to leave')}
        {rest.length > 0 && `, then ${plain(rest.length)} more`}
      </span>
    </div>
  );
}
