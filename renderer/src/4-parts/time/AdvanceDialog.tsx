import { Alert, Button, Checkbox, Group, Progress, SegmentedControl, Stack, Text } from '@mantine/core';
import { counted } from '@warledger/shared/1-core/text/format';
import { whole } from '@warledger/shared/1-core/values/fields';
import { kindOf } from '@warledger/shared/1-core/values/ids';
import {
  DAYS_IN_WEEK,
  dateOf,
  daysToUpkeep,
  MAX_WEEKS_AT_ONCE,
  weekOf,
  weeksClosedBy,
} from '@warledger/shared/3-war/calendar/dates';
import type { ChronicleEntry } from '@warledger/shared/3-war/campaign/chronicle';
import type { War } from '@warledger/shared/3-war/campaign/war';
import { isForaging } from '@warledger/shared/3-war/forces/foraging';
import { undecidedMeetings } from '@warledger/shared/3-war/marches/meetings';
import { turnsAwaited, turnsDue } from '@warledger/shared/3-war/turn/play';
import { arrivalsBy, arrivalsOf } from '@warledger/shared/4-time/outlook/arrivals';
import { foreseeAgenda } from '@warledger/shared/4-time/outlook/plans';
import { whyTimeWaits } from '@warledger/shared/4-time/schedule/actions';
import { type FormEvent, type ReactNode, useEffect, useMemo, useRef, useState } from 'react';
import { DialogButtons } from '../../2-kit/DialogButtons';
import { openDialog } from '../../2-kit/dialogs';
import { NumberInput } from '../../2-kit/NumberInput';
import { showNotice } from '../../2-kit/notices';
import { type ActOptions, act } from '../../3-session/mirror/act';
import { useWar } from '../../3-session/mirror/hooks';
import { useSession } from '../../3-session/mirror/session';
import { say } from '../../3-session/mirror/words';
import { openDecisions } from '../sieges/DecisionsDialog';
import { AgendaAhead, stopsTheClock } from './AgendaAhead';
import { type AdvanceChoices, advanceTo, type Stop, withNews } from './advance';
import { OnTheWay } from './OnTheWay';
import { type StartingPoint, startingPointOf, TimePassed } from './TimePassed';
import { goToTurnDue } from './turn-due';
import { UpkeepPreview } from './UpkeepPreview';

interface Span {
  count: number | string;
  unit: 'days' | 'weeks';
}

export function openAdvance(span: Span = { count: 1, unit: 'weeks' }): void {
  if (whyTimeWaits(useSession.getState().war)) seeToWhatWaits();
  else openDialog({ title: 'Advance time', size: 900 }, <AdvanceDialog first={span} />);
}

function seeToWhatWaits(): void {
  if (undecidedMeetings(useSession.getState().war).length > 0) openDecisions();
  else goToTurnDue();
}

export async function advanceOneDay(): Promise<void> {
  if ((await passOneDay()) && whyTimeWaits(useSession.getState().war)) openDecisions();
}

/**
 * A day passes at once, unless it would close the week: an Upkeep is always previewed.
 * Resolves with what has come up, or with null if the day did not pass at once.
 */
export async function passOneDay(options?: ActOptions): Promise<string[] | null> {
  const { war } = useSession.getState();
  if (daysToUpkeep(war.day) === 1 || whyTimeWaits(war)) {
    openAdvance();
    return null;
  }
  const [done, news] = await withNews(() => act('time.advance', { from: war.day, days: 1 }, options));
  const planned = news.filter(isNoticed).map(({ text }) => text);
  if (planned.length > 0) showNotice(planned.reverse().join('\n'));
  return done?.value.decisions ?? null;
}

/** What came of the GM's plans, with the verdict of a battle that fought itself but not each unit's story. */
function isNoticed({ topic, about }: ChronicleEntry): boolean {
  return topic === 'plan' || (topic === 'battle' && !about.some((id) => kindOf(id) === 'unit'));
}

function daysIn(war: War, count: number, unit: Span['unit']): number {
  return unit === 'days' ? count : daysToUpkeep(war.day) + (count - 1) * DAYS_IN_WEEK;
}

function verbFor(war: War, until: number, { unit }: Span): string {
  const upkeep = war.day + daysToUpkeep(war.day);
  if (unit === 'days') return `Advance ${counted(until - war.day, 'day')}`;
  return until === upkeep
    ? `Close week ${weekOf(war.day)}`
    : `Close ${weeksClosedBy(until) - weeksClosedBy(war.day)} weeks`;
}

type Stage =
  | { name: 'preview'; stop?: Stop }
  | { name: 'running'; since: StartingPoint; until: number }
  | { name: 'done'; since: StartingPoint; stop: Stop; news: ChronicleEntry[] };

function AdvanceDialog({ first }: { first: Span }): ReactNode {
  const war = useWar();
  const [span, setSpan] = useState(first);
  const [choices, setChoices] = useState<AdvanceChoices>({ defaults: false, release: [], keepForaging: false });
  const [stage, setStage] = useState<Stage>({ name: 'preview' });
  const running = useRef<AbortController>(null);
  useEffect(() => () => running.current?.abort(), []);

  const most = MAX_WEEKS_AT_ONCE * (span.unit === 'days' ? DAYS_IN_WEEK : 1);
  const { data: count, error } = whole(1, most).safeParse(span.count);
  const fault = error?.issues[0]?.message;
  const until = war.day + (count ? daysIn(war, count, span.unit) : daysToUpkeep(war.day));
  const weeks = weeksClosedBy(until) - weeksClosedBy(war.day);
  const previewing = stage.name === 'preview';
  const arrivals = useMemo(
    () => (previewing ? arrivalsBy(war, arrivalsOf(war, { ...choices, weeks: weeks + 1 }), until) : []),
    [previewing, war, choices, weeks, until],
  );
  const entries = useMemo(
    () => (previewing ? foreseeAgenda(war, until).filter(({ entry }) => entry.day > war.day) : []),
    [previewing, war, until],
  );
  // Time stops at the first arrival or entry, so no Upkeep after it is part of this preview.
  const arrivesOn = arrivals[0]?.day ?? until;
  const stopsOn = choices.defaults ? until : Math.min(arrivesOn, entries.find(stopsTheClock)?.entry.day ?? until);
  const closing = weeksClosedBy(stopsOn) - weeksClosedBy(war.day);

  const run = async (event: FormEvent): Promise<void> => {
    event.preventDefault();
    if (fault || running.current) return;
    if (whyTimeWaits(war) && !choices.defaults) return seeToWhatWaits();
    const since = startingPointOf(war);
    running.current = new AbortController();
    const { signal } = running.current;
    setStage({ name: 'running', since, until: stopsOn });
    const [stop, news] = await withNews(() => advanceTo(stopsOn, choices, signal));
    running.current = null;
    const { war: after } = useSession.getState();
    const { day } = after;
    // With nothing else to tell, there is no call to stop on the way to the turn.
    if (!stop.ahead && stop.reasons.length > 0 && stop.reasons.length === turnsAwaited(after).length)
      return goToTurnDue();
    setSpan({ ...span, count: span.unit === 'days' ? until - day : weeksClosedBy(until) - weeksClosedBy(day) });
    setStage(stop.ahead || day === since.day ? { name: 'preview', stop } : { name: 'done', since, stop, news });
    if (day > since.day) openDecisions();
  };

  if (stage.name === 'done') {
    const carryOn = (): void => setStage({ name: 'preview', stop: stage.stop });
    return (
      <TimePassed
        since={stage.since}
        news={stage.news}
        decisions={stage.stop.reasons}
        onCarryOn={span.count ? carryOn : undefined}
      />
    );
  }
  if (stage.name === 'running') {
    return (
      <Stack gap="xs" py="md">
        <Text role="status">
          Week {weekOf(war.day)}, {dateOf(war.settings.calendar, war.day)}. Each week is saved as it closes.
        </Text>
        <Progress
          value={(100 * (war.day - stage.since.day)) / (stage.until - stage.since.day)}
          transitionDuration={0}
          aria-label="Time passed"
        />
        <Button variant="default" ml="auto" autoFocus onClick={() => running.current?.abort()}>
          Stop here
        </Button>
      </Stack>
    );
  }

  return (
    <form onSubmit={run} noValidate>
      <Stack gap="xs">
        <Group gap="xs" align="start" wrap="nowrap">
          <NumberInput
            aria-label={`How many ${span.unit}`}
            w={fault ? 150 : 70}
            data-autofocus
            error={fault}
            value={span.count}
            onFocus={(event) => event.currentTarget.select()}
            onChange={(count) => setSpan({ ...span, count })}
          />
          <SegmentedControl
            aria-label="Counted in"
            data={['days', 'weeks'] as const}
            value={span.unit}
            onChange={(unit) => setSpan({ ...span, unit })}
          />
          <Text size="sm" lh="30px" flex={1}>
            {!fault && (
              <>
                to <b>{dateOf(war.settings.calendar, until)}</b>, {counted(until - war.day, 'day')} off
              </>
            )}
          </Text>
          {weeks > 0 && war.all('unit').some((unit) => isForaging(war, unit)) && (
            <Checkbox
              label="Keep living off the land"
              mt={7}
              checked={choices.keepForaging}
              onChange={(event) => setChoices({ ...choices, keepForaging: event.currentTarget.checked })}
            />
          )}
          <Checkbox
            label="Stop at the first decision"
            mt={7}
            checked={!choices.defaults}
            onChange={(event) => setChoices({ ...choices, defaults: !event.currentTarget.checked })}
          />
        </Group>
        {stage.stop?.ahead && (
          <Alert color="orange" p="xs" title={`Stopped before the Upkeep of week ${weekOf(war.day)}`}>
            {stage.stop.reasons.join(' ')}
          </Alert>
        )}
        <OnTheWay arrivals={arrivals} until={until} stops={!choices.defaults && arrivesOn === stopsOn} />
        <AgendaAhead entries={entries.filter(({ entry }) => entry.day <= stopsOn)} stops={stopsOn < until} />
        {!choices.defaults && turnsDue(war, stopsOn - 1).some(({ polity }) => war.get(polity).players) && (
          <Text size="sm">Time stops for the players’ turn first. Once it is played, you come back here.</Text>
        )}
        {closing > 0 ? (
          <UpkeepPreview
            weeks={closing}
            choices={choices}
            onRelease={(release) => setChoices({ ...choices, release })}
          />
        ) : (
          <Text size="sm" c="dimmed">
            Upkeep is {counted(daysToUpkeep(war.day), 'day')}{' '}
            {say('off, so no {unit} is paid. Columns march, the others rest, and disease runs its course.')}
          </Text>
        )}
      </Stack>
      <DialogButtons>
        <Button type="submit" autoFocus={stage.stop !== undefined}>
          {stopsOn < until
            ? `Advance to the ${arrivesOn === stopsOn ? 'arrival' : 'entry'}`
            : verbFor(war, until, span)}
        </Button>
      </DialogButtons>
    </form>
  );
}
