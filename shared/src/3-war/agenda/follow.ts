import type { Hex } from '../../1-core/hexes/hex';
import type { Draft } from '../campaign/draft';
import type { War } from '../campaign/war';
import { isPlace, placeAt, spotName } from '../realm/spots';
import { type Deed, spotOfDeed } from './records';

/** An entry whose place an action has removed keeps that place's name, and waits to be mended. */
export function noteLostPlaces(before: War, war: Draft): void {
  for (const { id, deed, lost } of war.all('agendaEntry')) {
    const spot = spotOfDeed(deed);
    if (!lost && isPlace(spot) && !war.find(spot)) war.patch(id, { lost: before.get(spot).name });
  }
}

/** Gives each entry its hexes on a changed map, while the old one is still the campaign's. */
export function moveAgenda(war: Draft, destination: (old: Hex) => Hex | null): string[] {
  return war.all('agendaEntry').flatMap(({ id, deed: old, lost }) => {
    const deed: Deed = old.kind === 'march' ? { ...old, via: old.via?.flatMap((hex) => destination(hex) ?? []) } : old;
    const hex = spotOfDeed(deed);
    war.patch(id, { deed });
    if (lost || hex === null || isPlace(hex)) return [];
    const spot = placeAt(war, hex)?.id ?? destination(hex);
    if (!spot) {
      const name = war.patch(id, { lost: spotName(war, hex) }).lost;
      return `An entry of the agenda names ${name}, and would wait until you mend it.`;
    }
    war.patch(id, { deed: { ...deed, ...(deed.kind === 'march' ? { to: spot } : { at: spot }) } });
    return [];
  });
}
