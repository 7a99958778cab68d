import type { EntryId } from '../../1-core/values/entry-ids';
import type { DefensePart } from '../troops/defense';

export interface StandardBuilding {
  id: EntryId;
  name: string;
  /** A building of the GM's own that has one of these names supplies the same gear. */
  aliases?: readonly string[];
  price: number;
  defense: number;
  part: DefensePart;
}

function row(id: EntryId, name: string, price: number, defense = 0, part: DefensePart = 'other'): StandardBuilding {
  return { id, name, price, defense, part };
}

export const STANDARD_BUILDINGS: readonly StandardBuilding[] = [
  row('city-wall', 'City Wall', 2, 1, 'walls'),
  row('moat', 'Moat', 2, 1, 'water'),
  row('barracks', 'Barracks', 6, 2),
  row('watchtower', 'Watchtower', 12, 2),
  row('fort', 'Fort', 24, 4),
  row('castle', 'Castle', 54, 8),
  row('instant-fortress', 'Instant Fortress', 0, 2),
  row('wall-of-stone', 'Wall of Stone', 0, 1),
  row('smithy', 'Smithy', 6),
  row('herbalist', 'Herbalist', 10),
  row('stable', 'Stable', 10),
  row('alchemist', 'Alchemist', 18),
  row('stockyard', 'Stockyard', 20),
  row('casters-tower', "Caster's Tower", 30),
  row('foreign-quarter', 'Foreign Quarter', 30),
  row('temple', 'Temple', 32),
  row('military-academy', 'Military Academy', 36),
  row('academy', 'Academy', 52),
  row('cathedral', 'Cathedral', 58),
  row('magical-academy', 'Magical Academy', 58),
  { ...row('magic-shop', 'Magic Shop', 68), aliases: ['Magic Item Shop'] },
  row('university', 'University', 78),
];

export function buildingNames(ids: readonly EntryId[]): string[] {
  return ids.flatMap((id) => STANDARD_BUILDINGS.find((building) => building.id === id)?.name ?? []);
}
