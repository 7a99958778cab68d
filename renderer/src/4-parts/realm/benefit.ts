import type { War } from '@warledger/shared/3-war/campaign/war';
import { unlockedBy } from '@warledger/shared/3-war/government/settlements/words';
import type { Building } from '@warledger/shared/3-war/realm/buildings';

/** What so many of a building give to an army, in a few words. */
export function benefitOf(war: War, building: Building, count = 1): string {
  const { defense, part } = building;
  return [defense > 0 && `Defense ${defense * count} (${part})`, unlockedBy(war, building)].filter(Boolean).join('. ');
}
