import type { War } from '../campaign/war';
import type { Spot } from '../realm/records';
import { spotAt } from '../realm/spots';
import type { Battle } from './records';

/** Where a battle is fought, if the GM has said. */
export function fieldOf(war: War, { place, hex }: Pick<Battle, 'place' | 'hex'>): Spot | null {
  return place ?? (hex === undefined ? null : spotAt(war, hex));
}

export function battlesOn(war: War, spot: Spot): Battle[] {
  return war.all('battle').filter((battle) => fieldOf(war, battle) === spot);
}
