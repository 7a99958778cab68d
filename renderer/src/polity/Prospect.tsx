import { IconAlertTriangle, IconCircleCheck, IconHourglassLow } from '@tabler/icons-react';
import { weekOf } from '@warledger/shared/calendar/dates';
import type { War } from '@warledger/shared/campaign/war';
import { bp, plain } from '@warledger/shared/figures/format';
import { HORIZON_WEEKS, netOf, type Outlook } from '@warledger/shared/upkeep/outlook';
import type { ReactNode } from 'react';
import { Link } from 'wouter';
import { useWar } from '../session/hooks';
import { inWeek } from './outlook';
import classes from './polity.module.css';

const NEAR_WEEKS = 8;
const EMBLEMS = { gain: IconCircleCheck, warn: IconHourglassLow, loss: IconAlertTriangle };

/** A polity's outlook in brief: when the money ends, and who goes first. */
export function Prospect({ outlook, inline }: { outlook: Outlook; inline?: boolean }): ReactNode {
  const [tone, headline] = headlineOf(useWar(), outlook);
  const Emblem = EMBLEMS[tone];
  const going = goingOf(outlook);
  return (
    <div className={classes.prospect} data-inline={inline}>
      <Emblem size={17} color={`var(--${tone})`} aria-hidden />
      <Link to={`/polity/${outlook.polity.id}/outlook`} style={{ color: `var(--${tone})` }}>
        {headline}
      </Link>
      <span title={going}>{going}</span>
    </div>
  );
}

function headlineOf(war: War, outlook: Outlook): [keyof typeof EMBLEMS, string] {
  const { dryWeek, arrears, clearWeek } = outlook;
  if (dryWeek !== null)
    return [dryWeek - weekOf(war.day) < NEAR_WEEKS ? 'loss' : 'warn', `Runs dry ${inWeek(war, dryWeek)}`];
  if (arrears > 0 && clearWeek === null) return ['loss', `Cannot clear ${bp(arrears)} of arrears`];
  if (arrears > 0) return ['warn', `${bp(arrears)} of arrears, clear by week ${clearWeek}`];
  return ['gain', netOf(outlook) >= 0 ? 'Income covers its costs' : `Lasts beyond ${HORIZON_WEEKS} weeks`];
}

function goingOf({ leaving }: Outlook): string {
  const [first, ...rest] = [...leaving.values()].filter(({ departure }) => departure !== 'lingers');
  if (!first) return 'No unit is set to leave';
  const more = rest.length > 0 ? `, then ${plain(rest.length)} more` : '';
  return `${first.unit.name} would ${first.departure === 'rebels' ? 'rebel' : 'desert'} in week ${first.week}${more}`;
}
