import { SegmentedControl } from '@mantine/core';
import type { ReactNode } from 'react';

const PLAYERS = [
  { value: 'gm', label: 'GM' },
  { value: 'auto', label: 'Built-in commander' },
];

export function PlayedBy({
  name,
  auto,
  onChange,
}: {
  name: string;
  auto: boolean;
  onChange: (auto: boolean) => void;
}): ReactNode {
  return (
    <SegmentedControl
      aria-label={`Who plays ${name}`}
      data={PLAYERS}
      value={auto ? 'auto' : 'gm'}
      onChange={(player) => onChange(player === 'auto')}
    />
  );
}
