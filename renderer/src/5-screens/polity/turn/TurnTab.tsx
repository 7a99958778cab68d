import { Stack, Text } from '@mantine/core';
import { IconArrowBackUp, IconCheck, IconPrinter } from '@tabler/icons-react';
import { plain } from '@warledger/shared/1-core/text/format';
import { dateOf } from '@warledger/shared/3-war/calendar/dates';
import { happeningsDue } from '@warledger/shared/3-war/events/records';
import { closingDay } from '@warledger/shared/3-war/government/period';
import { requireSheet } from '@warledger/shared/3-war/government/sheet';
import {
  STEP_IDS,
  TURN_PHASE_NAMES,
  TURN_PHASES,
  type Turn,
  turnOf,
} from '@warledger/shared/3-war/government/turn-records';
import type { Polity } from '@warledger/shared/3-war/polity/records';
import { whyNotPlayable } from '@warledger/shared/3-war/turn/actions';
import { TURN_STEPS } from '@warledger/shared/3-war/turn/steps';
import { type ReactNode, type RefObject, useEffect, useRef } from 'react';
import { Command, IconCommand } from '../../../2-kit/buttons';
import { Panel } from '../../../2-kit/Panel';
import { act, undo } from '../../../3-session/mirror/act';
import { useWar } from '../../../3-session/mirror/hooks';
import { useSession } from '../../../3-session/mirror/session';
import { printTurnReport } from '../../../4-parts/print/open';
import { openAdvance } from '../../../4-parts/time/AdvanceDialog';
import { returnFromTurn } from '../../../4-parts/time/turn-due';
import { CutOffPanel } from '../holdings/CutOffPanel';
import { CurrentStep } from './CurrentStep';
import { EventStep } from './EventStep';
import { EventsPanel } from './EventsPanel';
import { ReportLog, TurnLog } from './TurnLog';
import classes from './turn.module.css';

export function TurnTab({ polity }: { polity: Polity }): ReactNode {
  const war = useWar();
  const turn = turnOf(war, polity.id);
  const { lastReport } = requireSheet(war, polity.id).government;
  const played = whyNotPlayable(war, turn);
  return (
    <div className={classes.page}>
      <div>
        {played ? (
          <Panel
            fill
            title={`Turn ${plain(turn.number - 1)} is played`}
            actions={
              <>
                <Command icon={IconPrinter} onClick={() => printTurnReport(polity.id)}>
                  Print the report
                </Command>
                <Command variant="filled" onClick={() => openAdvance()}>
                  Advance time
                </Command>
              </>
            }
          >
            <Text size="sm">{played}.</Text>
            {lastReport && <ReportLog report={lastReport} />}
          </Panel>
        ) : (
          <TurnInHand polity={polity} turn={turn} />
        )}
      </div>
      <div className={classes.side}>
        <CutOffPanel polity={polity.id} />
        <EventsPanel polity={polity.id} />
        {turn.log.length > 0 && (
          <Panel title={`So far in turn ${plain(turn.number)}`}>
            <TurnLog log={turn.log} />
          </Panel>
        )}
        {!played && lastReport && (
          <Panel
            title="The last turn"
            actions={
              <Command icon={IconPrinter} onClick={() => printTurnReport(polity.id)}>
                Reports
              </Command>
            }
          >
            <ReportLog report={lastReport} />
          </Panel>
        )}
      </div>
    </div>
  );
}

function takeUpTheClock(): void {
  if (returnFromTurn()) openAdvance();
}

function TurnInHand({ polity, turn }: { polity: Polity; turn: Turn }): ReactNode {
  const war = useWar();
  const undoes = useSession(({ file }) => file?.undo);
  const { number, step } = turn;
  const closes = closingDay(war, turn);
  const [event] = happeningsDue(war, polity.id);
  const inHand = `${number} ${step} ${event?.id} ${JSON.stringify(event?.event)}`;
  const news = newsOf(turn);
  const finish = async (): Promise<void> => {
    if (await act('turn.finish', { polity: polity.id, number })) takeUpTheClock();
  };
  return (
    <Panel
      fill
      title={`Turn ${plain(number)}, due ${closes > war.day ? `on ${dateOf(war.settings.calendar, closes)}` : 'today'}`}
      actions={
        <>
          {step !== STEP_IDS[0] && undoes && (
            <IconCommand icon={IconArrowBackUp} label={`Take back: ${undoes}`} onClick={undo} />
          )}
          <Command hint="Nothing is built, and the app rolls and applies any event" onClick={finish}>
            Finish on defaults
          </Command>
        </>
      }
    >
      <Phases turn={turn} />
      <Stack gap="xs" ref={useFocusOnNext(inHand)}>
        {news && (
          <div className={classes.result} aria-live="polite">
            {news}
          </div>
        )}
        {!polity.players && step === STEP_IDS[0] && (
          <Text size="sm" c="dimmed">
            It is not the players’ own, so this turn is played on defaults when it is due, unless you play it first.
          </Text>
        )}
        {event ? (
          <EventStep key={inHand} happening={event} />
        ) : (
          <CurrentStep key={inHand} sheet={requireSheet(war, polity.id)} turn={turn} onClosed={takeUpTheClock} />
        )}
      </Stack>
    </Panel>
  );
}

/** What the last step did. Each event is a step of its own. */
function newsOf({ step, log }: Turn): string {
  const lines = log.filter((line) => line.step && line.step === STEP_IDS[STEP_IDS.indexOf(step) - 1]);
  return (step === 'close' ? lines.slice(-1) : lines).map(({ text }) => text).join(' ');
}

/** The button that played a step goes with it, so the keyboard is handed to the next step's die or button. */
function useFocusOnNext(step: string): RefObject<HTMLDivElement | null> {
  const within = useRef<HTMLDivElement>(null);
  useEffect(() => {
    within.current?.parentElement?.scrollTo({ top: 0 });
    if (!step || document.activeElement !== document.body) return;
    within.current?.querySelector<HTMLElement>('[data-die], [data-next]')?.focus({ preventScroll: true });
  }, [step]);
  return within;
}

function Phases({ turn }: { turn: Turn }): ReactNode {
  const present = TURN_PHASES.indexOf(TURN_STEPS[turn.step].phase);
  return (
    <ol className={classes.phases} aria-label="Phases">
      {TURN_PHASES.map((phase, place) => (
        <li key={phase} data-done={place < present} aria-current={place === present ? 'step' : undefined}>
          {place < present && <IconCheck size={14} role="img" aria-label="Done" />}
          {TURN_PHASE_NAMES[phase]}
        </li>
      ))}
    </ol>
  );
}
