import { listed } from '@warledger/shared/1-core/text/format';
import { type Building, standardOf } from '@warledger/shared/3-war/realm/buildings';
import { ruleSetInPlay } from '../../3-session/mirror/words';

/** What so many of a building give, in a few words. */
export function benefitOf(building: Building, count = 1): string {
  const { defense, part } = building;
  const standard = standardOf(building);
  const unlocks = ruleSetInPlay().catalogue.resources.filter(
    ({ buildings }) => standard && buildings.includes(standard),
  );
  return [
    ...(defense > 0 ? [`Defense ${defense * count} (${part})`] : []),
    ...(unlocks.length > 0 ? [`Unlocks ${listed(unlocks.map((resource) => resource.name))}`] : []),
  ].join('. ');
}
