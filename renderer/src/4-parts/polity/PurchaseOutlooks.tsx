import type { Id } from '@warledger/shared/1-core/values/ids';
import type { War } from '@warledger/shared/3-war/campaign/war';
import type { ReactNode } from 'react';
import { PurchaseOutlook } from './PurchaseOutlook';

/** What a purchase does to the treasury of each polity that has a part in it. */
export function PurchaseOutlooks({
  polities,
  after,
}: {
  polities: readonly (Id<'polity'> | null)[];
  after: War;
}): ReactNode {
  return [...new Set(polities)].map((id) => id && <PurchaseOutlook key={id} polity={id} after={after} />);
}
