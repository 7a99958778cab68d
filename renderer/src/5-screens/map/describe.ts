import { cellOf } from '@warledger/shared/1-core/hexes/grid';
import { type Hex, hexName } from '@warledger/shared/1-core/hexes/hex';
import { listed } from '@warledger/shared/1-core/text/format';
import type { War } from '@warledger/shared/3-war/campaign/war';
import { someOf } from '@warledger/shared/3-war/forces/labels';
import { siteAt } from '@warledger/shared/3-war/government/land/plot';
import { requireGround } from '@warledger/shared/3-war/map/chunks';
import { holderAt, terrainAt } from '@warledger/shared/3-war/map/ground';
import { TERRAIN_CODE, TERRAINS } from '@warledger/shared/3-war/map/terrain';
import { meetingAt } from '@warledger/shared/3-war/marches/meetings';
import { isBesieged } from '@warledger/shared/3-war/realm/sieges';
import { placeAt, spotName } from '@warledger/shared/3-war/realm/spots';
import { unitsAt } from '@warledger/shared/3-war/realm/whereabouts';
import { isCutOff } from '@warledger/shared/3-war/supply/supply';
import { SITE_MARK_NAMES } from '@warledger/shared/5-papers/map/site-views';
import { type Detachment, detachmentsOf } from './detachments';

/** Such as "Hills with a road and a river". */
export function landInWords(war: War, hex: Hex): string {
  const ground = requireGround(war);
  const cell = cellOf(ground.grid, hex);
  const ways = [...(ground.roads[cell] ? ['a road'] : []), ...(ground.rivers[cell] ? ['a river'] : [])];
  const terrain = TERRAINS[TERRAIN_CODE[terrainAt(ground, hex)]]?.name;
  const { improvements = [], features = [] } = siteAt(war, hex) ?? {};
  const marks = [...improvements, ...features].map((mark) => SITE_MARK_NAMES[mark]);
  return [ways.length > 0 ? `${terrain} with ${listed(ways)}` : terrain, ...marks].join(', ');
}

/** All that the map shows in a hex, for the line at its foot and for a screen reader. */
export function hexInWords(war: War, hex: Hex): string {
  const place = placeAt(war, hex);
  const holder = place ? place.polity : holderAt(requireGround(war), hex);
  return [
    place ? `${place.name}, hex ${hexName(hex)}` : `Hex ${hexName(hex)}`,
    `${landInWords(war, hex)}${holder ? `, held by ${war.get(holder).name}` : ''}`,
    place && isBesieged(war, place.id) && 'Under siege',
    meetingAt(war, hex) && 'A meeting',
    ...detachmentsOf(war, unitsAt(war, hex)).map((detachment) => detachmentInWords(war, detachment)),
  ]
    .filter(Boolean)
    .map((sentence) => `${sentence}.`)
    .join(' ');
}

function detachmentInWords(war: War, { polity, march, units }: Detachment): string {
  return [
    `${someOf(war, units)}${polity ? ` of ${war.get(polity).name}` : ''}`,
    march && `marching to ${spotName(war, march.to)}`,
    units.some((unit) => isCutOff(war, unit)) && 'cut off',
  ]
    .filter(Boolean)
    .join(', ');
}
