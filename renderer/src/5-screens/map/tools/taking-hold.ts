import type { War } from '@warledger/shared/3-war/campaign/war';
import type { Unit } from '@warledger/shared/3-war/forces/unit-records';
import type { MapPointer } from '../../../4-parts/map-tools/tool';
import { detachmentsOf } from '../detachments';
import { currentSelection } from '../selection';

/** Of a stack, the hand takes the units that are ticked, or else its first detachment: a column before those at rest. */
export function unitsUnder(war: War, at: MapPointer): Unit[] {
  const ticked = currentSelection().units;
  if (ticked.some(({ id }) => at.units.includes(id))) return ticked;
  const detachments = detachmentsOf(
    war,
    at.units.flatMap((id) => war.find(id) ?? []),
  );
  return (detachments.find(({ march }) => march) ?? detachments[0])?.units ?? [];
}
