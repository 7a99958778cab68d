import { hexName } from '@warledger/shared/1-core/hexes/hex';
import { toldApart } from '@warledger/shared/1-core/text/names';
import type { War } from '@warledger/shared/3-war/campaign/war';
import type { Spot } from '@warledger/shared/3-war/realm/records';
import { isPlace, spotAt } from '@warledger/shared/3-war/realm/spots';
import { spotNamed } from '@warledger/shared/3-war/realm/whereabouts';

export function placeLabels(war: War): string[] {
  return toldApart(war.all('place'), ({ polity }) => polity && war.get(polity).name);
}

export function typedSpot(war: War, text: string): Spot | null {
  return war.all('place')[placeLabels(war).indexOf(text)]?.id ?? spotNamed(war, text);
}

/** What the GM would type for a spot. */
export function spotAsTyped(war: War, given: Spot): string {
  const spot = spotAt(war, given);
  return isPlace(spot) ? (placeLabels(war)[war.all('place').findIndex(({ id }) => id === spot)] ?? '') : hexName(spot);
}
