import { useHotkeys } from '@mantine/hooks';
import { IconHistory, IconPrinter } from '@tabler/icons-react';
import { dateOf, weekOf } from '@warledger/shared/3-war/calendar/dates';
import { Campaign } from '@warledger/shared/3-war/campaign/campaign';
import type { War } from '@warledger/shared/3-war/campaign/war';
import { mapOf } from '@warledger/shared/3-war/map/records';
import { placeNamed } from '@warledger/shared/3-war/realm/whereabouts';
import { datesOf } from '@warledger/shared/5-papers/history/span';
import { gmMapView } from '@warledger/shared/5-papers/map/gm-map-view';
import type { Moment } from '@warledger/shared/6-app/journal/replay';
import { presentRecords } from '@warledger/shared/6-app/journal/weeks';
import { type ReactNode, useMemo, useState } from 'react';
import { navigate } from '../../../1-base/routes/location';
import { Command, IconCommand } from '../../../2-kit/buttons';
import { key, letterKey } from '../../../2-kit/hotkeys';
import { Page } from '../../../2-kit/Page';
import { useBattles } from '../../../3-session/index/hooks';
import { useWar } from '../../../3-session/mirror/hooks';
import type { MapTool } from '../../../4-parts/map-tools/tool';
import { printMap } from '../../../4-parts/print/open';
import { Board } from '../board/Board';
import { MAP_ROUTE } from '../routes';
import { BattlesOfWeek } from './BattlesOfWeek';
import classes from './replay.module.css';
import { usePast } from './use-past';
import { WeekSlider } from './WeekSlider';
import { onTodaysMap, weeksToReplay } from './weeks';

/** The past can only be looked at. */
const LOOKING: MapTool = {
  id: 'replay',
  label: 'Replay',
  icon: IconHistory,
  key: 'R',
  hint: 'A replay changes nothing. Escape returns to today.',
};

/** The war week by week, with the battles of each. */
export function ReplayPage(): ReactNode {
  const present = useWar();
  const { opening, today } = weeksToReplay(present);
  const [asked, setAsked] = useState(opening);
  const week = Math.min(asked, today);
  const past = usePast(week === today ? null : week);
  const shownWeek = past.moment ?? today;
  const borrowed = !mapOf(past.war);
  const war = useMemo(() => (borrowed ? onTodaysMap(past.war, present) : past.war), [borrowed, past, present]);

  const battles = useBattles();
  const battleWeeks = useMemo(() => [...new Set(battles?.map(({ day }) => weekOf(day)))], [battles]);
  const fought = useMemo(
    () =>
      (battles ?? [])
        .filter(({ day }) => weekOf(day) === shownWeek)
        .map((battle) => ({
          battle,
          hex: battle.hex ?? (battle.place ? placeNamed(war, battle.place)?.hex : undefined),
        })),
    [battles, shownWeek, war],
  );
  const view = useMemo(() => {
    const bare = gmMapView(war);
    return bare && { ...bare, clashes: [...new Set([...bare.clashes, ...fought.flatMap(({ hex }) => hex ?? [])])] };
  }, [war, fought]);
  const leave = (): void => navigate(MAP_ROUTE);
  useHotkeys([key('Escape', leave), ...letterKey('R', leave)]);

  return (
    <Page
      title="Replay"
      subtitle={momentInWords(present, past.moment)}
      flush
      actions={
        <>
          <IconCommand icon={IconPrinter} label="Print this week’s map" onClick={() => printMap(snapshotOf(war))} />
          <Command variant="filled" onClick={leave}>
            Back to today
          </Command>
        </>
      }
    >
      <WeekSlider
        first={opening}
        last={today}
        week={week}
        caughtUp={shownWeek === week}
        marked={battleWeeks}
        onChange={setAsked}
      />
      {view && (
        <div className={classes.past}>
          <Board
            war={war}
            view={view}
            tool={LOOKING}
            notices={
              (past.fault || borrowed) && (
                <div className={classes.remark} role="status">
                  {past.fault ?? 'The war had no map then. Places stand where they are pinned today.'}
                </div>
              )
            }
            panel={fought.length > 0 && <BattlesOfWeek fought={fought} />}
          />
        </div>
      )}
    </Page>
  );
}

function momentInWords(present: War, moment: Moment): string {
  const { calendar } = present.settings;
  if (moment === null) return `Today, ${dateOf(calendar, present.day)}`;
  if (moment === weeksToReplay(present).opening) return `Before week ${moment + 1}`;
  return `The close of week ${moment}: ${datesOf(calendar, { fromWeek: moment, toWeek: moment })}`;
}

/** The replay's own copy moves on with the slider. */
function snapshotOf(war: War): War {
  return new Campaign(presentRecords(war));
}
