import { Button, Kbd, Switch, Tooltip } from '@mantine/core';
import { spotlight } from '@mantine/spotlight';
import { IconArrowBackUp, IconArrowForwardUp, IconSearch } from '@tabler/icons-react';
import type { ReactNode } from 'react';
import { IconCommand } from '../2-kit/buttons';
import { MOD } from '../2-kit/keys';
import { ThemeSwitch } from '../2-kit/ThemeSwitch';
import { redo, undo } from '../3-session/mirror/act';
import { usePreferences } from '../3-session/mirror/preferences';
import { useSession } from '../3-session/mirror/session';
import { TableButton } from '../4-parts/table/TableButton';
import { CampaignMenu } from './CampaignMenu';
import classes from './shell.module.css';

const LAST_DONE = { did: 'Saved', undid: 'Undone', redid: 'Redone' };

export function TopBar(): ReactNode {
  const file = useSession((session) => session.file);
  const last = useSession((session) => session.last);
  const typeDice = usePreferences((preferences) => preferences.typeDice);
  return (
    <header className={classes.topBar}>
      <CampaignMenu />
      <IconCommand
        icon={IconArrowBackUp}
        label={file?.undo ? `Undo: ${file.undo}` : 'Undo'}
        unavailable={!file?.undo && 'There is nothing to undo'}
        onClick={undo}
      />
      <IconCommand
        icon={IconArrowForwardUp}
        label={file?.redo ? `Redo: ${file.redo}` : 'Redo'}
        unavailable={!file?.redo && 'There is nothing to redo'}
        onClick={redo}
      />
      <output className={classes.saved}>{last && `${LAST_DONE[last.how]}: ${last.label}`}</output>
      <Button
        variant="default"
        fw={400}
        c="dimmed"
        mr={6}
        flex="none"
        leftSection={<IconSearch size={14} />}
        rightSection={
          <Kbd size="xs" className={classes.ifRoom}>
            {MOD} K
          </Kbd>
        }
        aria-label="Find anything"
        onClick={spotlight.open}
      >
        <span>
          Find<span className={classes.ifRoom}> anything</span>
        </span>
      </Button>
      <Tooltip label="Ask for every roll, so that you can use real dice" refProp="rootRef">
        <Switch
          size="xs"
          label="Type dice"
          checked={typeDice}
          onChange={(event) => usePreferences.setState({ typeDice: event.currentTarget.checked })}
        />
      </Tooltip>
      <TableButton />
      <ThemeSwitch />
    </header>
  );
}
