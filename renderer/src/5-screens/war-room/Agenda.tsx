import { UnstyledButton } from '@mantine/core';
import { IconPlayerPause, IconPlus } from '@tabler/icons-react';
import { counted, plain } from '@warledger/shared/1-core/text/format';
import { isDue } from '@warledger/shared/3-war/agenda/carry-out';
import { dateOf } from '@warledger/shared/3-war/calendar/dates';
import { type ForeseenEntry, foreseeAgenda } from '@warledger/shared/4-time/outlook/plans';
import { type ReactNode, useMemo } from 'react';
import { IconCommand } from '../../2-kit/buttons';
import { Panel } from '../../2-kit/Panel';
import { useWar } from '../../3-session/mirror/hooks';
import { openEntry, openNewEntry, prospectInWords } from '../../4-parts/agenda/EntryDialog';
import { EntryMenu } from '../../4-parts/agenda/EntryMenu';
import classes from './agenda.module.css';
import shared from './war-room.module.css';

/** The entries that are still to come. Those whose day has come are among the decisions. */
export function Agenda(): ReactNode {
  const war = useWar();
  const entries = useMemo(() => foreseeAgenda(war).filter(({ entry }) => !isDue(war, entry)), [war]);
  if (entries.length === 0) return null;
  return (
    <Panel
      title={`Agenda (${plain(entries.length)})`}
      flush
      fill
      flex="0 1 auto"
      mah="62%"
      actions={<IconCommand icon={IconPlus} size="sm" label="Add another entry" onClick={openNewEntry} />}
    >
      <ul className={classes.agenda} aria-label="Agenda">
        {entries.map((foreseen) => (
          <Row key={foreseen.entry.id} foreseen={foreseen} />
        ))}
      </ul>
    </Panel>
  );
}

function Row({ foreseen }: { foreseen: ForeseenEntry }): ReactNode {
  const war = useWar();
  const { entry, title, why } = foreseen;
  const days = entry.day - war.day;
  const prospect = prospectInWords(war, foreseen);
  return (
    <li>
      <div>
        <UnstyledButton className={shared.entry} title={entry.note || title} onClick={() => openEntry(entry.id)}>
          {title}
        </UnstyledButton>
        <span>
          {dateOf(war.settings.calendar, entry.day)}, {days === 1 ? 'tomorrow' : `in ${counted(days, 'day')}`}.{' '}
          {prospect && <span data-waits={why ? true : undefined}>{prospect}</span>}
        </span>
      </div>
      {entry.stops && <IconPlayerPause size={15} role="img" aria-label="Stops the clock" title="Stops the clock" />}
      <EntryMenu entry={entry} title={title} />
    </li>
  );
}
