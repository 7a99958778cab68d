import { Progress } from '@mantine/core';
import type { ReactNode } from 'react';
import { Command } from '../../2-kit/buttons';
import classes from './forecast.module.css';
import type { Running } from './worker/use-study';

/** A ranking moves while it is refined, so a click could land on another row than it was meant for. */
export function whyUnsettled({ done }: Running<unknown>): string | null {
  return done ? null : 'The ranking is still changing. Wait for the trials to end, or stop them';
}

/** What an answer rests on; and, while it is being refined, how far along that is and a way to stop. */
export function StudyStatus({ study, children }: { study: Running<unknown>; children: ReactNode }): ReactNode {
  const { done, progress, failure, stop } = study;
  return (
    <div className={classes.status} data-failed={failure ? true : undefined}>
      <span>{failure ?? children}</span>
      {!done && (
        <>
          <Progress value={progress * 100} w={110} size="sm" aria-label="Trials played" transitionDuration={0} />
          <Command size="compact-xs" onClick={stop}>
            Stop
          </Command>
        </>
      )}
    </div>
  );
}
