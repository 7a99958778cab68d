import { fold } from '@warledger/shared/1-core/text/near-name';
import { figuresInWords } from '@warledger/shared/3-war/government/settlements/words';
import type { Building } from '@warledger/shared/3-war/realm/buildings';

/** Those whose name has the words come first, and then those that give them, such as "loyalty". */
export function matchingBuildings(buildings: readonly Building[], search: string): Building[] {
  const wanted = fold(search.trim());
  const sorted = buildings.toSorted((a, b) => a.name.localeCompare(b.name, 'en'));
  const tests = [
    ({ name }: Building): boolean => fold(name).startsWith(wanted),
    ({ name }: Building): boolean => fold(name).includes(wanted),
    (building: Building): boolean => figuresInWords(building).some((gift) => fold(gift).startsWith(wanted)),
  ];
  return [...new Set(tests.flatMap((test) => sorted.filter(test)))];
}
