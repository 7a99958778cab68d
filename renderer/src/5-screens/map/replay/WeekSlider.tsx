import { Slider } from '@mantine/core';
import { IconChevronLeft, IconChevronRight, IconPlayerPause, IconPlayerPlay } from '@tabler/icons-react';
import { type ReactNode, useEffect, useState } from 'react';
import { Command, IconCommand } from '../../../2-kit/buttons';
import { isDialogOpen } from '../../../2-kit/dialogs';
import classes from './replay.module.css';

/** A week with a battle stays long enough for its result to be read. */
const WEEK_MS = { quiet: 600, fought: 1600 };

interface Props {
  first: number;
  last: number;
  week: number;
  /** Whether the map shows `week` yet. Playing waits for that, so that it skips none. */
  caughtUp: boolean;
  /** The weeks that had a battle. */
  marked: readonly number[];
  onChange: (week: number) => void;
}

export function WeekSlider({ first, last, week, caughtUp, marked, onChange }: Props): ReactNode {
  const [started, setStarted] = useState(false);
  const playing = started && week < last;
  const stay = marked.includes(week) ? WEEK_MS.fought : WEEK_MS.quiet;
  useEffect(() => {
    if (!playing || !caughtUp) return;
    const timer = setTimeout(() => (isDialogOpen() ? setStarted(false) : onChange(week + 1)), stay);
    return () => clearTimeout(timer);
  }, [playing, caughtUp, week, stay, onChange]);

  const turnTo = (wanted: number): void => {
    setStarted(false);
    onChange(wanted);
  };
  const playOrPause = (): void => {
    if (week === last) onChange(first);
    setStarted(!playing);
  };
  const name = week === last ? 'Today' : week === first ? 'Opening' : `Week ${week}`;
  const ticks = marked.filter((each) => each > first).map((each) => `M${each} 0V1`);
  return (
    <div className={classes.bar}>
      <Command icon={playing ? IconPlayerPause : IconPlayerPlay} w={88} px={8} onClick={playOrPause}>
        {playing ? 'Pause' : 'Play'}
      </Command>
      <IconCommand
        icon={IconChevronLeft}
        label="The week before"
        unavailable={week === first && 'This is the opening'}
        onClick={() => turnTo(week - 1)}
      />
      <b>{name}</b>
      <IconCommand
        icon={IconChevronRight}
        label="The week after"
        unavailable={week === last && 'This is today'}
        onClick={() => turnTo(week + 1)}
      />
      <div className={classes.track}>
        <svg viewBox={`${first} 0 ${last - first} 1`} preserveAspectRatio="none" aria-hidden>
          <path d={ticks.join('')} />
        </svg>
        <Slider
          size="sm"
          min={first}
          max={last}
          label={null}
          thumbLabel="Move through the weeks"
          thumbProps={{ 'aria-valuetext': name }}
          value={week}
          onChange={turnTo}
        />
      </div>
    </div>
  );
}
