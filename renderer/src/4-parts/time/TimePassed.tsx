import { Alert, Button, SimpleGrid, Stack, Text } from '@mantine/core';
import { bp, counted, signed } from '@warledger/shared/1-core/text/format';
import type { Id } from '@warledger/shared/1-core/values/ids';
import { dateOf } from '@warledger/shared/3-war/calendar/dates';
import type { ChronicleEntry } from '@warledger/shared/3-war/campaign/chronicle';
import type { War } from '@warledger/shared/3-war/campaign/war';
import { politiesOf } from '@warledger/shared/3-war/polity/standing';
import { turnsAwaited } from '@warledger/shared/3-war/turn/play';
import { type ReactNode, useState } from 'react';
import { DialogButtons } from '../../2-kit/DialogButtons';
import { useCloseDialog } from '../../2-kit/dialogs';
import { Stat } from '../../2-kit/Stat';
import { useWar } from '../../3-session/mirror/hooks';
import { PolityTag } from '../tags/PolityTag';
import { DatedEntries } from './DatedEntries';
import { goToTurnDue } from './turn-due';

const NEWS_PAGE = 100;
const MOST_DECISIONS = 8;

/** Where things stood before time moved. */
export interface StartingPoint {
  day: number;
  treasuries: Map<Id<'polity'>, number>;
}

export function startingPointOf(war: War): StartingPoint {
  return { day: war.day, treasuries: new Map(politiesOf(war).map(({ id, treasury }) => [id, treasury])) };
}

interface Props {
  since: StartingPoint;
  /** Newest first. */
  news: readonly ChronicleEntry[];
  decisions: string[];
  /** Given when time stopped short of the day that was asked for. */
  onCarryOn?: () => void;
}

/** What the time that has just passed brought. */
export function TimePassed({ since, news, decisions, onCarryOn }: Props): ReactNode {
  const war = useWar();
  const close = useCloseDialog();
  const [shown, setShown] = useState(NEWS_PAGE);
  return (
    <>
      <Stack gap="sm">
        <Text role="status">
          It is now <b>{dateOf(war.settings.calendar, war.day)}</b>, {counted(war.day - since.day, 'day')} later.
        </Text>
        {decisions.length > 0 && (
          <Alert color="orange" p="xs" title="What came up">
            {decisions.slice(0, MOST_DECISIONS).map((decision, place) => (
              <div key={place}>{decision}</div>
            ))}
            {decisions.length > MOST_DECISIONS && 'The rest is in the news below.'}
          </Alert>
        )}
        <SimpleGrid cols={4} verticalSpacing="xs">
          {politiesOf(war).map(({ id, treasury }) => (
            <Stat
              key={id}
              label={<PolityTag id={id} />}
              note={`${signed(treasury - (since.treasuries.get(id) ?? 0))} BP`}
            >
              {bp(treasury)}
            </Stat>
          ))}
        </SimpleGrid>
        <DatedEntries entries={news.slice(0, shown)} />
        {news.length > shown && (
          <Button variant="subtle" color="gray" onClick={() => setShown(shown + NEWS_PAGE)}>
            Show earlier news ({counted(news.length - shown, 'more entry', 'more entries')})
          </Button>
        )}
      </Stack>
      <DialogButtons cancel={null}>
        {turnsAwaited(war).length > 0 && (
          <Button variant="default" onClick={goToTurnDue}>
            Play the turn
          </Button>
        )}
        {onCarryOn && (
          <Button variant="default" onClick={onCarryOn}>
            Carry on
          </Button>
        )}
        <Button autoFocus onClick={() => close?.()}>
          Done
        </Button>
      </DialogButtons>
    </>
  );
}
