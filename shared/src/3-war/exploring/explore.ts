import { cellOf } from '../../1-core/hexes/grid';
import type { Hex } from '../../1-core/hexes/hex';
import { sameName } from '../../1-core/text/names';
import type { Draft } from '../campaign/draft';
import type { War } from '../campaign/war';
import { groundOf } from '../map/chunks';
import { holderAt } from '../map/ground';
import { isPlayers } from '../polity/standing';
import { defenseOf } from '../realm/buildings';
import type { Place } from '../realm/records';
import { knownPlaces } from './known';
import { storeMemories } from './memories';
import type { KnownPlace } from './records';

/** The players learn these hexes as they are today. */
export function explore(war: Draft, hexes: ReadonlySet<Hex>): void {
  const ground = groundOf(war);
  if (!ground) return;
  storeMemories(war, hexes, (hex) => ({
    roads: ground.roads[cellOf(ground.grid, hex)] ?? 0,
    holder: holderAt(ground, hex),
  }));
  learnOfSites(war, hexes);
  const known = knownPlaces(war);
  // They hear what has become of a place that was theirs, though they may have no eyes left there.
  const isInView = (hex: Hex): boolean => hexes.has(hex) || isPlayers(war, known.get(hex)?.polity);
  const standing = new Map(war.all('place').flatMap((place) => (place.hex ? [[place.hex, place]] : [])));
  for (const { id, hex } of known.values()) if (isInView(hex) && !standing.has(hex)) war.remove(id);
  for (const [hex, place] of standing) if (isInView(hex)) learnOf(war, place, hex, known.get(hex));
}

export function conceal(war: Draft, hexes: ReadonlySet<Hex>): void {
  storeMemories(war, hexes, () => null);
  for (const { id, hex } of [...war.all('knownPlace'), ...war.all('knownSite')]) if (hexes.has(hex)) war.remove(id);
}

export function placeKindOf(war: War, place: Place): KnownPlace['kind'] {
  if (defenseOf(war, place).walls > 0) return 'walled';
  return place.buildings.length > 0 || (place.polity && !place.road) ? 'town' : 'camp';
}

function learnOfSites(war: Draft, hexes: ReadonlySet<Hex>): void {
  const outdated = new Map(war.all('knownSite').flatMap((known) => (hexes.has(known.hex) ? [[known.hex, known]] : [])));
  for (const { hex, improvements } of war.all('site')) {
    if (!hexes.has(hex) || improvements.length === 0) continue;
    const known = outdated.get(hex);
    outdated.delete(hex);
    if (known?.improvements.join() !== improvements.join())
      war.put({ id: known?.id ?? war.newId('knownSite'), hex, improvements });
  }
  for (const { id } of outdated.values()) war.remove(id);
}

function learnOf(war: Draft, place: Place, hex: Hex, known: KnownPlace | undefined): void {
  const [{ name, polity }, kind] = [place, placeKindOf(war, place)];
  if (known?.name === name && known.polity === polity && known.kind === kind) return;
  // The GM has moved its pin from a hex that is out of sight.
  for (const old of war.all('knownPlace')) if (old.hex !== hex && sameName(old.name, name)) war.remove(old.id);
  war.put({ id: known?.id ?? war.newId('knownPlace'), hex, name, kind, polity });
}
