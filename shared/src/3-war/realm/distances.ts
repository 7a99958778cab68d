import type { Id } from '../../1-core/values/ids';
import type { Draft } from '../campaign/draft';
import type { RecordOf } from '../campaign/records';
import type { War } from '../campaign/war';
import type { Distance, Spot } from './records';
import { isPlace } from './spots';

/** As the GM last gave it, either way. A camp knows how far it lies from each end of its road. */
export function distanceBetween(war: War, one: Spot | null, other: Spot | null): Distance | undefined {
  if (!isPlace(one) || !isPlace(other)) return undefined;
  return remembered(war, one, other) ?? fromCamp(war, one, other) ?? fromCamp(war, other, one);
}

export function rememberDistance(war: Draft, one: Id<'place'>, other: Id<'place'>, distance: Distance): void {
  const { hexes, terrain } = distance;
  const { id, places } = remembered(war, one, other) ?? { id: war.newId('distance'), places: [one, other] };
  war.put({ id, places, hexes, terrain });
}

function remembered(war: War, one: Id<'place'>, other: Id<'place'>): RecordOf<'distance'> | undefined {
  if (one === other) return undefined;
  return war.all('distance').find(({ places }) => places.includes(one) && places.includes(other));
}

function fromCamp(war: War, camp: Id<'place'>, end: Id<'place'>): Distance | undefined {
  const { road = [] } = war.get(camp);
  const [near, far] = [road.find(({ place }) => place === end), road.find(({ place }) => place !== end)];
  if (!near || !far) return undefined;
  return { hexes: Math.max(1, Math.ceil(near.hexes)), terrain: remembered(war, end, far.place)?.terrain ?? 1 };
}
