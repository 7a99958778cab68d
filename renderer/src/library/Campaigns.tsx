import { Loader, Text, UnstyledButton } from '@mantine/core';
import { IconBooks, IconTrash } from '@tabler/icons-react';
import { listed } from '@warledger/shared/figures/format';
import type { LibraryEntry } from '@warledger/shared/host/contract';
import { type ReactNode, useCallback, useEffect, useState, useTransition } from 'react';
import { removeCampaign } from '../files/RemoveCampaign';
import { host } from '../host/host';
import { IconCommand } from '../kit/buttons';
import { Empty } from '../kit/Empty';
import { showFailure } from '../kit/notices';
import { Panel } from '../kit/Panel';
import { enterWhenOpened } from '../session/session';
import classes from './library.module.css';

const WHEN = new Intl.DateTimeFormat('en-GB', { dateStyle: 'medium', timeStyle: 'short' });

export function Campaigns(): ReactNode {
  const [entries, setEntries] = useState<LibraryEntry[] | null>(null);
  const list = useCallback(async (): Promise<void> => {
    const result = await host.call('library.list', {});
    if (result.ok) setEntries(result.value);
    else showFailure(result.failure.message);
  }, []);
  useEffect(() => void list(), [list]);

  return (
    <Panel title="Your campaigns" flush fill>
      {entries?.length === 0 && (
        <Empty icon={IconBooks} title="The shelf is empty">
          Start a campaign of your own, or look around the sample war first. There is no Save button: everything is on
          disk as soon as you do it.
        </Empty>
      )}
      {entries?.map((entry) => (
        <Shelved key={entry.path} entry={entry} onRemoved={list} />
      ))}
    </Panel>
  );
}

function Shelved({ entry, onRemoved }: { entry: LibraryEntry; onRemoved: () => void }): ReactNode {
  const [opening, whileOpening] = useTransition();
  const open = async (): Promise<void> => {
    await enterWhenOpened(host.call('library.open', { path: entry.path }));
  };
  return (
    <div className={classes.shelved}>
      <UnstyledButton className={classes.campaign} title={entry.path} onClick={() => opening || whileOpening(open)}>
        <span className={classes.name}>{entry.name}</span>
        <span>{opening ? <Loader size={14} /> : entry.date && `Week ${entry.week}, ${entry.date}`}</span>
        <Text span size="sm" c={entry.problem ? 'var(--loss)' : 'dimmed'}>
          {entry.problem ?? listed(entry.polities)}
        </Text>
        <span className={classes.quiet}>
          {entry.path.split(/[\\/]/).at(-1)}, {WHEN.format(entry.modified)}
        </span>
      </UnstyledButton>
      <IconCommand
        icon={IconTrash}
        label="Remove from the library"
        onClick={() => removeCampaign(entry).then(onRemoved)}
      />
    </div>
  );
}
