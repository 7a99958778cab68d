import { plain } from '../../1-core/text/format';
import { MAX_NAME_LENGTH } from '../../1-core/values/fields';
import type { Id } from '../../1-core/values/ids';
import type { Draft } from '../campaign/draft';
import type { War } from '../campaign/war';
import { exactly } from './march';
import type { March, Place } from './records';
import { placeNamed } from './whereabouts';

/** Where those who stop marching stand: at an end of the road, or else in a camp on it, which is made if need be. */
export function stoppingPlace(war: Draft, march: March): Id<'place'> | null {
  const { from, to, hexes, covered } = march;
  if (covered === 0) return from;
  if (covered >= hexes) return to;
  const left = exactly(hexes - covered);
  // A road that starts at no named place cannot be known for another column's.
  const road = from
    ? [
        { place: from, hexes: covered },
        { place: to, hexes: left },
      ]
    : undefined;
  const camp = road && war.all('place').find((place) => liesAt(place, road));
  return (camp ?? war.add('place', { name: campName(war, march), polity: null, buildings: [], ...(road && { road }) }))
    .id;
}

function liesAt({ road }: Place, spot: NonNullable<Place['road']>): boolean {
  return spot.every(({ place, hexes }) => road?.some((end) => end.place === place && end.hexes === hexes));
}

/** "8 hexes from Ford", with as much more as tells it from the places that there are. */
function campName(war: War, { from, to, hexes, covered }: March): string {
  const left = hexes - covered;
  const stem = `${plain(left)} ${left > 1 ? 'hexes' : 'hex'} from ${war.get(to).name}`;
  const ending = (words: string): string => stem.slice(0, MAX_NAME_LENGTH - words.length).trimEnd() + words;
  const origin = from ? `, towards ${war.get(from).name}`.slice(0, MAX_NAME_LENGTH / 2).trimEnd() : '';
  let name = placeNamed(war, ending('')) ? ending(origin) : ending('');
  for (let number = 2; placeNamed(war, name); number++) name = ending(` (${number})`);
  return name;
}
