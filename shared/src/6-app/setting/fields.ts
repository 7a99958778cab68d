import { z } from 'zod';
import { MOST_ACROSS } from '../../1-core/hexes/grid';
import { type Hex, hexName } from '../../1-core/hexes/hex';
import { nameKey } from '../../1-core/text/names';
import { nameField } from '../../1-core/values/fields';
import type { Id } from '../../1-core/values/ids';
import type { War } from '../../3-war/campaign/war';
import type { Spot } from '../../3-war/realm/records';
import { placeAt } from '../../3-war/realm/spots';
import { figure, list, text } from '../../5-papers/json/fields';

/** A hex, or where a place will do, a place's name. */
export type WrittenSpot = string | number;

/** The units that a saved setting holds, each with the name that it has there. */
export type UnitNames = ReadonlyMap<Id<'unit'>, string>;

export const name = text.pipe(nameField);
export const polityOrNone = z.union([name, z.null()], { error: 'Name a polity, or write null for troops of none' });
export const writtenHex = figure('a hex, such as “0302”');
export const writtenHexes = list(writtenHex, 'hexes', MOST_ACROSS ** 2);
export const spot = figure('a place’s name, or a hex such as “0302”');

/** For a list whose items are referred to by name. */
export function noNamesakes(items: readonly { name: string }[], context: z.RefinementCtx): void {
  const seen = new Set<string>();
  for (const [place, item] of items.entries()) {
    const message = 'That name is used twice. Give each its own';
    if (seen.has(nameKey(item.name))) context.addIssue({ code: 'custom', message, path: [place, 'name'] });
    seen.add(nameKey(item.name));
  }
}

export function writeSpot(war: War, where: Spot): string {
  return placeAt(war, where)?.name ?? hexName(where as Hex);
}

/** A saved setting leaves out what is empty, so that it is as short as one written by hand. */
export function unlessEmpty<T>(items: T[]): T[] | undefined {
  return items.length > 0 ? items : undefined;
}
