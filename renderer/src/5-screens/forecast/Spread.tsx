import { Tooltip } from '@mantine/core';
import { totalOf } from '@warledger/shared/1-core/values/totals';
import type { ReactNode } from 'react';

const MOST_BARS = 24;

/** The least value that a share of the trials do not exceed. */
export function quantile(counts: readonly number[], share: number): number {
  let left = share * totalOf(counts);
  return counts.findIndex((count) => {
    left -= count;
    return count > 0 && left <= 0;
  });
}

/** A small histogram of the hp that a unit ends with, from 0 to its maximum. */
export function Spread({ counts, ink }: { counts: readonly number[]; ink: string }): ReactNode {
  const span = Math.ceil(counts.length / MOST_BARS);
  const bars = Array.from({ length: Math.ceil(counts.length / span) }, (_, bar) =>
    totalOf(counts.slice(bar * span, (bar + 1) * span)),
  );
  const tallest = Math.max(1, ...bars);
  const label = `In 8 trials of 10 it ends with ${quantile(counts, 0.1)} to ${quantile(counts, 0.9)} of its ${counts.length - 1} hp`;
  return (
    <Tooltip label={label}>
      <svg
        role="img"
        aria-label={label}
        viewBox={`0 0 ${bars.length} 20`}
        preserveAspectRatio="none"
        width="100%"
        height={20}
        display="block"
      >
        {bars.map((count, bar) => (
          <rect
            key={bar}
            x={bar + 0.08}
            width={0.84}
            y={19 - (19 * count) / tallest}
            height={1 + (19 * count) / tallest}
            fill={ink}
            opacity={count > 0 ? 0.85 : 0.2}
          />
        ))}
      </svg>
    </Tooltip>
  );
}
