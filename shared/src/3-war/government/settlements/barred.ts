import type { Hex } from '../../../1-core/hexes/hex';
import type { Id } from '../../../1-core/values/ids';
import type { War } from '../../campaign/war';

export function squattedLots(war: War, place: Id<'place'>): number {
  return war.all('happening').filter((each) => each.place === place && each.bars === 'lot').length;
}

/** Whether an event forbids building in a settlement or a hex. Either stands for the other. */
export function isQuarantined(war: War, { id, hex }: { id?: Id<'place'>; hex?: Hex }): boolean {
  return war.all('happening').some((each) => {
    if (each.bars !== 'building') return false;
    const itsHex = each.place ? war.get(each.place).hex : each.hex;
    return (id !== undefined && each.place === id) || (hex !== undefined && itsHex === hex);
  });
}
