import type { Polity } from '@warledger/shared/3-war/polity/records';
import type { ReactNode } from 'react';
import { chargeOf, SHIELD } from '../1-base/theme/arms';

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
      {polity && <path d={chargeOf(polity.colour)} fill="none" stroke="#fdf6e3" strokeWidth={2.2} />}
      <path d={SHIELD} fill="none" stroke={edge} strokeWidth={1.5} strokeLinejoin="round" />
    </svg>
  );
}
