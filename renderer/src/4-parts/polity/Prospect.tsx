import { IconAlertTriangle, IconCircleCheck, IconHourglassLow } from '@tabler/icons-react';
import { plain } from '@warledger/shared/1-core/text/format';
import type { Outlook } from '@warledger/shared/4-time/outlook/outlook';
import type { ReactNode } from 'react';
import { Link } from 'wouter';
import { say } from '../../3-session/mirror/words';
import classes from './polity.module.css';
import { useProspect } from './use-outlook';

const EMBLEMS = { gain: IconCircleCheck, warn: IconHourglassLow, loss: IconAlertTriangle };

interface Props {
  outlook: Outlook;
  inline?: boolean;
  /** Leaves out who goes first. */
  brief?: boolean;
}

/** When a polity's money ends, and who goes first. */
export function Prospect({ outlook, inline, brief }: Props): ReactNode {
  const prospect = useProspect(outlook.polity.id);
  if (!prospect) return null;
  const { tone, headline } = prospect;
  const Emblem = EMBLEMS[tone];
  const going = goingOf(outlook);
  return (
    <div className={classes.prospect} data-inline={inline}>
      <Emblem size={17} color={`var(--${tone})`} aria-hidden />
      <Link to={`/polity/${outlook.polity.id}/outlook`} style={{ color: `var(--${tone})` }}>
        {headline}
      </Link>
      {!brief && <span title={going}>{going}</span>}
    </div>
  );
}

function goingOf({ leaving }: Outlook): string {
  const [first, ...rest] = [...leaving.values()].filter(({ departure }) => departure !== 'lingers');
  if (!first) return say('No {unit} is set to leave');
  const more = rest.length > 0 ? `, then ${plain(rest.length)} more` : '';
  return `${first.unit.name} would ${first.departure === 'rebels' ? 'rebel' : 'desert'} in week ${first.week}${more}`;
}
