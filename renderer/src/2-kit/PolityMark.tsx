import { POLITY_COLOURS, type Polity } from '@warledger/shared/3-war/polity/records';
import type { ReactNode } from 'react';

const SHIELD = 'M1 1H15V9C15 13.5 11.5 16 8 17.5C4.5 16 1 13.5 1 9Z';

/** One charge for each colour, so that colour is never the only signal: cross, saltire, chevron and so on. */
const CHARGES = [
  'M8 1V17M1 7H15',
  'M2 2L12.5 14M14 2L3.5 14',
  'M2.5 12L8 6L13.5 12',
  'M1 7.5H15',
  'M2 2L12.5 14',
  'M8 1V17',
  'M8 4.5L11 8.5L8 12.5L5 8.5Z',
  'M1 5H15M1.5 10.5H14.5',
];

/** A polity's arms, or a blank shield for those who serve none. */
export function PolityMark({
  polity,
  size = 16,
}: {
  polity?: Pick<Polity, 'colour'> | null;
  size?: number;
}): ReactNode {
  const field = polity ? `var(--mantine-color-${polity.colour}-6)` : 'none';
  const edge = polity ? `var(--mantine-color-${polity.colour}-text)` : 'var(--ink-soft)';
  return (
    <svg viewBox="0 0 16 18.5" width={size * 0.865} height={size} aria-hidden style={{ flex: 'none' }}>
      <path d={SHIELD} fill={field} />
      {polity && (
        <path d={CHARGES[POLITY_COLOURS.indexOf(polity.colour)]} fill="none" stroke="#fdf6e3" strokeWidth={2.2} />
      )}
      <path d={SHIELD} fill="none" stroke={edge} strokeWidth={1.5} strokeLinejoin="round" />
    </svg>
  );
}
