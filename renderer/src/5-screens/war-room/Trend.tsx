import type { ReactNode } from 'react';
import classes from './war-room.module.css';

export type WeekBalance = [week: number, balance: number];

interface Props {
  label: string;
  /** In order of time. The last of the past is today, from which the future sets out. */
  past: WeekBalance[];
  ahead: WeekBalance[];
  ink: string;
  height: number;
}

/** A treasury's line, with today as a dot. It needs no axes or pointer, so it is spared the cost of a chart. */
export function Trend({ label, past, ahead, ink, height }: Props): ReactNode {
  const all = [...past, ...ahead];
  const [first = 0, last = 0] = [all[0]?.[0], all.at(-1)?.[0]];
  const most = Math.max(1, ...all.map(([, balance]) => balance));
  const drawn = (points: WeekBalance[]): string =>
    points.map(([week, balance]) => `${(week - first) / (last - first || 1)},${1 - balance / most}`).join(' ');
  const today = past.slice(-1);
  const ground: WeekBalance[] = [...today.map(([week]): WeekBalance => [week, 0]), [first, 0]];
  return (
    <svg
      role="img"
      aria-label={label}
      className={classes.trend}
      height={height}
      viewBox="0 0 1 1"
      preserveAspectRatio="none"
    >
      <polygon points={drawn([...past, ...ground])} fill={ink} fillOpacity={0.14} />
      <polyline points="0,1 1,1" stroke="var(--rule-strong)" />
      <polyline points={drawn(past)} stroke={ink} strokeWidth={1.75} />
      <polyline points={drawn([...today, ...ahead])} stroke={ink} strokeWidth={1.5} strokeDasharray="3 3" />
      <polyline points={drawn([...today, ...today])} stroke={ink} strokeWidth={7} strokeLinecap="round" />
    </svg>
  );
}
