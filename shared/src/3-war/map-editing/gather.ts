import type { Hex } from '../../1-core/hexes/hex';
import type { Id } from '../../1-core/values/ids';
import type { Draft } from '../campaign/draft';
import { standing } from '../realm/spots';

/** Whatever is in a place's hex goes on to name the place, so that it stays with the place if the pin moves or goes. */
export function gatherAt(war: Draft, place: Id<'place'>, hex: Hex): void {
  for (const unit of war.all('unit')) if (unit.hex === hex) war.put(standing(unit, place));
  for (const { id, to } of war.all('march')) if (to === hex) war.patch(id, { to: place });
  for (const { id, spot } of war.all('meeting')) if (spot === hex) war.patch(id, { spot: place });
  for (const { hex: fought, ...battle } of war.all('battle')) if (fought === hex) war.put({ ...battle, place });
}
