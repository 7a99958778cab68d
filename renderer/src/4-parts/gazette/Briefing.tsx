import { IconX } from '@tabler/icons-react';
import { bp, counted, listed } from '@warledger/shared/1-core/text/format';
import { dateOf, dayAndMonthOf } from '@warledger/shared/3-war/calendar/dates';
import type { War } from '@warledger/shared/3-war/campaign/war';
import { mattersOf } from '@warledger/shared/4-time/outlook/matters';
import { agendaDue } from '@warledger/shared/4-time/outlook/plans';
import { type Evening, lastEvening } from '@warledger/shared/5-papers/gazette/records';
import { type ReactNode, useEffect, useMemo } from 'react';
import { Link } from 'wouter';
import { IconCommand } from '../../2-kit/buttons';
import { Panel } from '../../2-kit/Panel';
import { useWar } from '../../3-session/mirror/hooks';
import { useOutlooks } from '../polity/use-outlook';
import { arrivalsIn } from '../realm/arrivals';
import { closeBriefing, noteBriefed, useBriefing } from './briefed';
import classes from './gazette.module.css';

const MOST_TOLD = 3;

/** Where things stood and what is due, at the first start after an evening's end. It goes once time passes. */
export function Briefing(): ReactNode {
  const war = useWar();
  const evening = lastEvening(war);
  return useBriefing(({ day }) => day) === war.day && evening && <Told evening={evening} />;
}

function Told({ evening: { number, day, headline, treasuries, memo } }: { evening: Evening }): ReactNode {
  const war = useWar();
  const outlooks = useOutlooks();
  useEffect(() => noteBriefed(number), [number]);
  const due = useMemo(() => {
    const pressing = mattersOf(war, outlooks, arrivalsIn(war)).filter((matter) => matter.pressing);
    return [
      ...inBrief(
        'To decide',
        pressing.map(({ title }) => title),
      ),
      ...inBrief('In the next week', comingIn(war)),
    ];
  }, [war, outlooks]);
  const purses = treasuries.map(({ polity, amount }) => `${war.get(polity).name} held ${bp(amount)}`);
  return (
    <Panel
      flex="none"
      title="Where things stood"
      actions={
        <>
          <Link to="/history/gazettes">The gazettes</Link>
          <IconCommand icon={IconX} size="sm" label="Close the briefing" onClick={closeBriefing} />
        </>
      }
    >
      {/* biome-ignore lint/a11y/noNoninteractiveTabindex: a scrolling region must be reachable from the keyboard */}
      <div className={classes.briefing} tabIndex={0}>
        <div>
          <p>
            Evening {number} ended on {dateOf(war.settings.calendar, day)}
            {headline && (
              <>
                : <i>{headline}</i>
              </>
            )}
            . {purses.length > 0 && `${listed(purses)}.`}
          </p>
          {memo && (
            <p>
              <b>Your note:</b> {memo}
            </p>
          )}
        </div>
        <div>{due.length > 0 ? due : <p>Nothing waits for you, and nothing is due in the next week.</p>}</div>
      </div>
    </Panel>
  );
}

function comingIn(war: War): string[] {
  return agendaDue(war).coming.map(
    ({ entry, title }) => `${title} (${dayAndMonthOf(war.settings.calendar, entry.day)})`,
  );
}

function inBrief(label: string, things: string[]): ReactNode[] {
  if (things.length === 0) return [];
  const more = things.length > MOST_TOLD ? [`and ${counted(things.length - MOST_TOLD, 'other')}`] : [];
  return [
    <p key={label}>
      <b>{label}:</b> {[...things.slice(0, MOST_TOLD), ...more].join('; ')}.
    </p>,
  ];
}
