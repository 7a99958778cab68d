import { Switch, Tooltip } from '@mantine/core';
import { IconArrowBackUp, IconArrowForwardUp } from '@tabler/icons-react';
import type { ReactNode } from 'react';
import { IconCommand } from '../kit/buttons';
import { redo, undo } from '../session/act';
import { useWar } from '../session/hooks';
import { usePreferences } from '../session/preferences';
import { useSession } from '../session/session';
import classes from './shell.module.css';
import { ThemeSwitch } from './ThemeSwitch';

export function TopBar(): ReactNode {
  const { name } = useWar().settings;
  const file = useSession((session) => session.file);
  const typeDice = usePreferences((preferences) => preferences.typeDice);
  return (
    <header className={classes.topBar}>
      <b>{name}</b>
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
      <output className={classes.saved}>{file?.undo && `Saved: ${file.undo}`}</output>
      <Tooltip label="Ask for every roll, so that you can use real dice" refProp="rootRef">
        <Switch
          size="xs"
          label="Type dice"
          checked={typeDice}
          onChange={(event) => usePreferences.setState({ typeDice: event.currentTarget.checked })}
        />
      </Tooltip>
      <ThemeSwitch />
    </header>
  );
}
