import { distance } from '../../../1-core/hexes/grid';
import { type Hex, hexName } from '../../../1-core/hexes/hex';
import { counted, listed } from '../../../1-core/text/format';
import type { Id } from '../../../1-core/values/ids';
import { refuse } from '../../../1-core/values/result';
import type { Draft } from '../../campaign/draft';
import type { War } from '../../campaign/war';
import { editGround, requireGround } from '../../map/chunks';
import { setHolder } from '../../map/ground';
import type { Place } from '../../realm/records';
import { byKey } from '../scores';
import type { Holdings } from '../settlements/holdings';
import { lotsFilled } from '../settlements/town-sheet';
import type { Sheet } from '../sheet';
import { addCounts, everyCount, LAND_COUNTS, type LandCounts } from './counts';
import { plotAt } from './plot';
import { heartlandOf, noteSplit, splitInWords } from './splitting';
import { joinedTo } from './territory';

/** Land that a polity gives up: hexes of the map, or else so many of each count and the settlements among them. */
export interface Parcel {
  hexes?: readonly Hex[];
  counts?: Partial<LandCounts>;
  places?: readonly Id<'place'>[];
}

const MOST_NAMED = 6;

export function hexesInWords(hexes: readonly Hex[]): string {
  if (hexes.length > MOST_NAMED) return counted(hexes.length, 'hex', 'hexes');
  return `${hexes.length > 1 ? 'hexes' : 'hex'} ${listed(hexes.map(hexName))}`;
}

export interface Loss {
  hexes: number;
  settlements: Place[];
  /** Such as "hex 0302, and with it Ford". */
  words: string;
  /** What the loss cuts off from the capital, as sentences. Empty if nothing. */
  split: string;
}

/** Its improvements stay on the map for whoever claims it next, and its settlements become free cities. */
export function loseLand(war: Draft, sheet: Sheet, parcel: Parcel): Loss {
  const { name, government, territory, holdings } = sheet;
  const onMap = territory.hexes.length > 0;
  const hexes = [...new Set(parcel.hexes)];
  const stranger = hexes.find((hex) => !territory.hexes.includes(hex));
  if (stranger) refuse(`${name} does not hold hex ${hexName(stranger)}`, 'hexes');
  if (onMap && hexes.length === 0) refuse('Choose the hexes on the map', 'hexes');
  const lost = onMap ? hexes.length : (parcel.counts?.claimed ?? 1);
  if (lost > territory.counts.claimed)
    refuse(`${name} has ${counted(territory.counts.claimed, 'hex', 'hexes')}`, 'counts.claimed');

  const held = holdings.towns.map(({ place }) => place);
  if (parcel.places?.some((id) => !held.some((place) => place.id === id)))
    refuse(`Choose settlements of ${name}`, 'places');
  const settlements = held.filter(
    ({ id, hex }) => parcel.places?.includes(id) || (hex !== undefined && hexes.includes(hex)),
  );
  for (const { id } of settlements) war.patch(id, { polity: null });

  if (onMap) {
    editGround(war, (ground) => {
      for (const hex of hexes) setHolder(ground, hex, null);
    });
  }
  const left = everyCount(onMap ? {} : addCounts(government.land, { ...parcel.counts, claimed: lost }, -1));
  const land = addCounts(
    {},
    byKey(LAND_COUNTS, (count) => Math.min(left[count], left.claimed)),
  );
  war.patch(government.id, { land, greatestSize: Math.max(government.greatestSize, territory.counts.claimed) });
  const towns = settlements.length > 0 ? `, and with that ${listed(settlements.map((place) => place.name))}` : '';
  return {
    hexes: lost,
    settlements,
    words: `${onMap ? hexesInWords(hexes) : counted(lost, 'hex', 'hexes')}${towns}`,
    split: onMap ? splitInWords(noteSplit(war, government.polity, hexes)) : '',
  };
}

/** The hex that leaders would give up first: of those that cut nothing off, the barest, and then the farthest from the capital. */
export function leastMissed(war: War, { government, territory, holdings }: Sheet): Parcel {
  if (territory.hexes.length === 0)
    return { counts: { claimed: 1 }, places: townsBeyond(holdings, territory.counts.claimed - 1) };
  const ground = requireGround(war);
  const seat = holdings.capital?.hex;
  const settled = new Set(holdings.towns.map(({ place }) => place.hex));
  const ranked = territory.hexes
    .map((hex) => {
      const { improvements, features } = plotAt(war, hex, ground);
      const worth = improvements.length + features.length + (settled.has(hex) ? 100 : 0);
      return { hex, worth, far: seat === undefined ? 0 : distance(ground.grid, seat, hex) };
    })
    .sort((a, b) => a.worth - b.worth || b.far - a.far)
    .map(({ hex }) => hex);
  const heartland = heartlandOf(war, government.polity);
  const cutsNothingOff = (hex: Hex): boolean =>
    seat === undefined ||
    !heartland.has(hex) ||
    (hex !== seat &&
      joinedTo(ground.grid, seat, (next) => next !== hex && heartland.has(next)).size === heartland.size - 1);
  const spared = ranked.find(cutsNothingOff);
  return { hexes: spared ? [spared] : ranked.slice(0, 1) };
}

/** Land that is kept as counts loses a settlement once it has no bare hex left: the smallest, and with its last hex all. */
function townsBeyond({ towns, capital }: Holdings, hexesLeft: number): Id<'place'>[] {
  if (towns.length <= hexesLeft) return [];
  return towns
    .filter(({ place }) => hexesLeft === 0 || place !== capital)
    .sort((a, b) => lotsFilled(a.standing).value - lotsFilled(b.standing).value)
    .slice(0, hexesLeft === 0 ? undefined : 1)
    .map(({ place }) => place.id);
}
