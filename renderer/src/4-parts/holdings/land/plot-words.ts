import type { Hex } from '@warledger/shared/1-core/hexes/hex';
import { hexName } from '@warledger/shared/1-core/hexes/hex';
import type { War } from '@warledger/shared/3-war/campaign/war';
import type { Plot } from '@warledger/shared/3-war/government/land/plot';
import { plotAt } from '@warledger/shared/3-war/government/land/plot';
import { placeAt } from '@warledger/shared/3-war/realm/spots';
import { SITE_MARK_NAMES } from '@warledger/shared/5-papers/map/site-views';

/** Such as "Farm", "Road" and "Landmark". */
export function plotContents({ improvements, features }: Plot): string[] {
  return [...improvements, ...features].map((mark) => SITE_MARK_NAMES[mark]);
}

/** Such as "hills, river". */
export function terrainOf({ terrain, river, coast }: Plot): string {
  return [terrain, river && 'river', coast && 'coast'].filter(Boolean).join(', ');
}

/** Such as "0302 (Ford): hills, river, Farm". */
export function hexInBrief(war: War, hex: Hex): string {
  const [plot, place] = [plotAt(war, hex), placeAt(war, hex)];
  return `${hexName(hex)}${place ? ` (${place.name})` : ''}: ${[terrainOf(plot), ...plotContents(plot)].join(', ')}`;
}
