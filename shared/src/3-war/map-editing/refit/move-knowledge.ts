import { hexesOf } from '../../../1-core/hexes/grid';
import { hexName } from '../../../1-core/hexes/hex';
import type { Draft } from '../../campaign/draft';
import { knownPlaces } from '../../exploring/known';
import { isExplored, memoriesOf, storeMemories } from '../../exploring/memories';
import type { Resettlement } from './resettle';
import type { Shift } from './shift';

/** A sighting whose hex is lost goes on in words. */
export function moveSightings(war: Draft, destination: Resettlement): string[] {
  for (const { id, where } of war.all('sighting')) {
    if (typeof where !== 'number') continue;
    war.patch(id, { where: destination(where) ?? knownPlaces(war).get(where)?.name ?? `hex ${hexName(where)}` });
  }
  return [];
}

export function moveKnown(war: Draft, kind: 'knownPlace' | 'knownSite', destination: Resettlement): string[] {
  for (const { id, hex: old } of war.all(kind)) {
    const hex = destination(old);
    if (hex) war.patch(id, { hex });
    else war.remove(id);
  }
  return [];
}

/** Like the terrain, each new hex takes after the old one that lies under it. Null removes the map. */
export function shiftExplored(war: Draft, shift: Shift | null): void {
  const memories = new Map(memoriesOf(war));
  for (const { id } of war.all('explored')) war.remove(id);
  if (shift && memories.size > 0)
    storeMemories(war, hexesOf(shift.grid), (hex) => memories.get(shift.back(hex) ?? 0) ?? null);
  for (const { id, hex } of [...war.all('knownPlace'), ...war.all('knownSite')])
    if (!isExplored(war, hex)) war.remove(id);
}
