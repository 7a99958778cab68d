import { useHotkeys } from '@mantine/hooks';
import { IconPlayerPause, IconPlayerPlay, IconSunrise } from '@tabler/icons-react';
import { type ReactNode, useEffect } from 'react';
import { Command } from '../../../2-kit/buttons';
import { letterKey } from '../../../2-kit/hotkeys';
import { say } from '../../../3-session/mirror/words';
import { openAdvance } from '../../../4-parts/time/AdvanceDialog';
import { nextDay, runToNextEvent, stopRunning, usePassing } from './passing-time';

export function TimeCommands(): ReactNode {
  const running = usePassing(({ run }) => run !== null);
  const toggleRun = running ? stopRunning : runToNextEvent;
  useHotkeys([...letterKey('N', nextDay), ...letterKey('E', toggleRun)]);
  useEffect(() => stopRunning, []);
  return (
    <>
      <Command icon={IconSunrise} aria-keyshortcuts="N" onClick={() => nextDay()}>
        Next day
      </Command>
      <Command
        icon={running ? IconPlayerPause : IconPlayerPlay}
        w={112}
        px={8}
        aria-keyshortcuts="E"
        hint={running ? undefined : say('Days pass until a column arrives, hostile {units} meet, or an Upkeep is due')}
        onClick={toggleRun}
      >
        {running ? 'Stop here' : 'Next event'}
      </Command>
      <Command variant="filled" onClick={() => openAdvance()}>
        Close the week
      </Command>
    </>
  );
}
