import { Loader, Text, UnstyledButton } from '@mantine/core';
import { useWindowEvent } from '@mantine/hooks';
import { IconBooks, IconTrash } from '@tabler/icons-react';
import { listed } from '@warledger/shared/1-core/text/format';
import type { Result } from '@warledger/shared/1-core/values/result';
import type { LibraryEntry, LibraryFolder } from '@warledger/shared/6-app/host/contract';
import { fileNameOf, folderOf } from '@warledger/shared/6-app/host/file-names';
import { type ReactNode, useCallback, useEffect, useState, useTransition } from 'react';
import { host } from '../../1-base/host/host';
import { IconCommand } from '../../2-kit/buttons';
import { Empty } from '../../2-kit/Empty';
import { Name } from '../../2-kit/Name';
import { Panel } from '../../2-kit/Panel';
import { enterWhenOpened } from '../../3-session/mirror/session';
import { removeCampaign } from '../../4-parts/files/RemoveCampaign';
import { LibraryFolderLine } from './LibraryFolderLine';
import classes from './library.module.css';

const WHEN = new Intl.DateTimeFormat('en-GB', { dateStyle: 'medium', timeStyle: 'short' });

interface Shelf {
  entries: Result<LibraryEntry[]>;
  folder: Result<LibraryFolder>;
}

export function Campaigns(): ReactNode {
  const [shelf, setShelf] = useState<Shelf>();
  const list = useCallback(async (): Promise<void> => {
    const [folder, entries] = await Promise.all([host.call('library.folder', {}), host.call('library.list', {})]);
    setShelf({ folder, entries });
  }, []);
  useEffect(() => void list(), [list]);
  // A file that was busy may be free by now, and another tab or a sync folder may have added one.
  useWindowEvent('focus', list);

  const entries = shelf?.entries.ok ? shelf.entries.value : undefined;
  const folder = shelf?.folder.ok ? shelf.folder.value : undefined;
  return (
    <>
      <Panel title="Your campaigns" flush fill>
        {shelf?.entries.ok === false && (
          <Empty title="The library cannot be read">{shelf.entries.failure.message}</Empty>
        )}
        {entries?.length === 0 && (
          <Empty icon={IconBooks} title="The shelf is empty">
            Start a campaign of your own, or look around the sample war first. There is no Save button: everything is on
            disk as soon as you do it.
          </Empty>
        )}
        {entries?.map((entry) => (
          <Shelved key={entry.path} entry={entry} withFolder={folderOf(entry.path) !== folder?.path} onRemoved={list} />
        ))}
      </Panel>
      {folder && <LibraryFolderLine folder={folder} onChosen={list} />}
    </>
  );
}

interface ShelvedProps {
  entry: LibraryEntry;
  withFolder: boolean;
  onRemoved: () => void;
}

function Shelved({ entry, withFolder, onRemoved }: ShelvedProps): ReactNode {
  const [opening, whileOpening] = useTransition();
  const open = async (): Promise<void> => {
    await enterWhenOpened(host.call('library.open', { path: entry.path }));
  };
  return (
    <div className={classes.shelved}>
      <UnstyledButton className={classes.campaign} title={entry.path} onClick={() => opening || whileOpening(open)}>
        <span className={classes.name}>
          <Name>{entry.name}</Name>
        </span>
        <span>{opening ? <Loader size={14} /> : entry.date && `Week ${entry.week}, ${entry.date}`}</span>
        <Text span size="sm" className={entry.problem && classes.whole} c={entry.problem ? 'var(--loss)' : 'dimmed'}>
          {entry.problem ?? listed(entry.polities)}
        </Text>
        <span className={classes.quiet}>{entry.modified > 0 && `Last played ${WHEN.format(entry.modified)}`}</span>
        <span className={classes.file}>{withFolder ? entry.path : fileNameOf(entry.path)}</span>
      </UnstyledButton>
      <IconCommand
        icon={IconTrash}
        label="Remove from the library"
        onClick={() => removeCampaign(entry).then(onRemoved)}
      />
    </div>
  );
}
