import type { Id } from '@warledger/shared/1-core/values/ids';
import type { War } from '@warledger/shared/3-war/campaign/war';
import { marchOf } from '@warledger/shared/3-war/forces/engagements';
import type { Unit } from '@warledger/shared/3-war/forces/unit-records';
import type { March } from '@warledger/shared/3-war/realm/records';
import { columnOf } from '@warledger/shared/3-war/realm/whereabouts';

/** Units that move as one unless the GM parts them: a column, or those of one polity who stand still. */
export interface Detachment {
  key: string;
  polity: Id<'polity'> | null;
  march: March | undefined;
  units: Unit[];
}

export function detachmentsOf(war: War, units: readonly Unit[]): Detachment[] {
  const detachments = new Map<string, Detachment>();
  for (const unit of units) {
    const march = marchOf(war, unit.id);
    const key = march?.id ?? unit.polity ?? 'nobody';
    const detachment = detachments.get(key) ?? { key, polity: unit.polity, march, units: [] };
    detachments.set(key, detachment);
    detachment.units.push(unit);
  }
  return [...detachments.values()];
}

/** The march that these units make up, if they are all of it and no more. */
export function marchMadeUpOf(war: War, units: readonly Unit[]): March | undefined {
  const [detachment, ...others] = detachmentsOf(war, units);
  if (!detachment?.march || others.length > 0) return undefined;
  return columnOf(war, detachment.march).length === units.length ? detachment.march : undefined;
}

export function unitIdsOf(units: readonly Unit[]): Id<'unit'>[] {
  return units.map(({ id }) => id);
}
