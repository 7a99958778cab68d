import { plain } from '../../1-core/text/format';
import { MAX_NAME_LENGTH } from '../../1-core/values/fields';
import type { Draft } from '../campaign/draft';
import type { War } from '../campaign/war';
import type { March, Place, Spot } from '../realm/records';
import { spotName } from '../realm/spots';
import { placeNamed, spotOfMarch } from '../realm/whereabouts';
import { exactly } from './exact';
import { pointOfMarch, stretchOf } from './roads';

/** Where those who stop marching stand. Off the map and between places that is a camp, which is made if need be. */
export function stoppingPlace(war: Draft, march: March): Spot | null {
  const spot = spotOfMarch(war, march);
  if (spot || march.covered === 0) return spot;
  const road = roadAt(war, march);
  const camp = road && war.all('place').find((place) => liesAt(place, road));
  if (camp) return camp.id;
  const name = campName(war, march);
  return war.add('place', { name, polity: null, buildings: [], makeshift: true, ...(road && { road }) }).id;
}

function roadAt(war: War, march: March): Place['road'] {
  const stretch = stretchOf(war, march);
  if (!stretch) return undefined;
  const behind = exactly(pointOfMarch(war, stretch, march).valueOf() * stretch.hexes);
  return [
    { place: stretch.ends[0], hexes: behind },
    { place: stretch.ends[1], hexes: exactly(stretch.hexes - behind) },
  ];
}

function liesAt({ road }: Place, spot: NonNullable<Place['road']>): boolean {
  return spot.every(({ place, hexes }) => road?.some((end) => end.place === place && end.hexes === hexes));
}

/** "8 hexes from Ford", with as much more as tells it from the places that there are. */
function campName(war: War, { from, to, hexes, covered }: March): string {
  const left = hexes - covered;
  const stem = `${plain(left)} ${left > 1 ? 'hexes' : 'hex'} from ${spotName(war, to)}`;
  const ending = (words: string): string => stem.slice(0, MAX_NAME_LENGTH - words.length).trimEnd() + words;
  const origin = from ? `, towards ${spotName(war, from)}`.slice(0, MAX_NAME_LENGTH / 2).trimEnd() : '';
  let name = placeNamed(war, ending('')) ? ending(origin) : ending('');
  for (let number = 2; placeNamed(war, name); number++) name = ending(` (${number})`);
  return name;
}
