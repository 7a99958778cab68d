import { listed } from '@warledger/shared/1-core/text/format';
import { RESOURCES } from '@warledger/shared/2-rules/catalogue/resources';
import { type Building, sameBuilding } from '@warledger/shared/3-war/realm/buildings';

/** What so many of a building give, in a few words. */
export function benefitOf({ name, defense, part }: Building, count = 1): string {
  const unlocks = RESOURCES.filter(({ buildings }) => buildings.some((each) => sameBuilding(each, name)));
  return [
    ...(defense > 0 ? [`Defense ${defense * count} (${part})`] : []),
    ...(unlocks.length > 0 ? [`Unlocks ${listed(unlocks.map((resource) => resource.name))}`] : []),
  ].join('. ');
}
