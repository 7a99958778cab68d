import { IconCalendarCog, IconFeather, IconNews, IconPlayerTrackNext, IconSunrise } from '@tabler/icons-react';
import { counted } from '@warledger/shared/1-core/text/format';
import { dateOf, daysToUpkeep, weekOf } from '@warledger/shared/3-war/calendar/dates';
import type { ReactNode } from 'react';
import { Link } from 'wouter';
import { Command, IconCommand } from '../../2-kit/buttons';
import { Empty } from '../../2-kit/Empty';
import { Page } from '../../2-kit/Page';
import { Panel } from '../../2-kit/Panel';
import { useIsNarrow } from '../../2-kit/use-is-narrow';
import { useChronicle } from '../../3-session/index/hooks';
import { Indexing } from '../../3-session/index/Indexing';
import { useWar } from '../../3-session/mirror/hooks';
import { Briefing } from '../../4-parts/gazette/Briefing';
import { endEvening } from '../../4-parts/gazette/open';
import { advanceOneDay, openAdvance } from '../../4-parts/time/AdvanceDialog';
import { DatedEntries } from '../../4-parts/time/DatedEntries';
import { Agenda } from './Agenda';
import { openCalendar } from './CalendarDialog';
import { Matters } from './Matters';
import { Treasuries } from './Treasuries';
import { WeekStrip } from './WeekStrip';
import classes from './war-room.module.css';

const LATEST_ENTRIES = 30;

export function WarRoomScreen(): ReactNode {
  const { day, settings } = useWar();
  const isNarrow = useIsNarrow();
  const left = daysToUpkeep(day);
  return (
    <Page
      fill
      title={dateOf(settings.calendar, day)}
      subtitle={`Week ${weekOf(day)}. Upkeep ${left === 1 ? 'tonight' : `in ${counted(left, 'day')}`}`}
      actions={
        <>
          <IconCommand icon={IconCalendarCog} label="Edit the calendar" onClick={openCalendar} />
          {isNarrow ? (
            <IconCommand icon={IconNews} label="End the evening" onClick={endEvening} />
          ) : (
            <Command icon={IconNews} onClick={endEvening}>
              End the evening
            </Command>
          )}
          <Command icon={IconSunrise} onClick={advanceOneDay}>
            Next day
          </Command>
          <Command icon={IconPlayerTrackNext} onClick={() => openAdvance({ count: 4, unit: 'weeks' })}>
            Many weeks
          </Command>
          <Command variant="filled" onClick={() => openAdvance()}>
            Close the week
          </Command>
        </>
      }
    >
      <Briefing />
      <WeekStrip />
      <Treasuries />
      <div className={classes.desk}>
        <Matters />
        <div className={classes.aside}>
          <Agenda />
          <Panel title="Lately" fill actions={<Link to="/history">The chronicle</Link>}>
            <Lately />
          </Panel>
        </div>
      </div>
    </Page>
  );
}

function Lately(): ReactNode {
  const entries = useChronicle({}, LATEST_ENTRIES);
  if (!entries) return <Indexing />;
  if (entries.length > 0) return <DatedEntries entries={entries} />;
  return (
    <Empty icon={IconFeather} title="A blank page">
      Musters, marches, battles and missed pay are written here as they happen.
    </Empty>
  );
}
