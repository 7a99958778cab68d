import { toldApart } from '@warledger/shared/1-core/text/names';
import type { Troops } from '@warledger/shared/2-rules/model/troops';
import { SIZE_TABLE } from '@warledger/shared/2-rules/troops/sizes';
import { ruleSetOf } from '@warledger/shared/3-war/campaign/rule-set';
import type { War } from '@warledger/shared/3-war/campaign/war';
import { patternOf } from '@warledger/shared/3-war/forces/unit';
import { shelfOf } from '@warledger/shared/5-papers/roster/shelf/shelf';

interface PatternOption {
  value: string;
  label: string;
  troops: Troops;
}

/** The troops that can be fielded without a muster: the campaign's templates, and then its rule set's ready-made ones. */
export function patternGroups(war: War): { group: string; items: PatternOption[] }[] {
  const groups: Record<string, readonly Troops[]> = {
    Templates: war.all('template'),
    'Ready-made': shelfOf(ruleSetOf(war)),
  };
  return Object.entries(groups).map(([group, patterns]) => {
    const names = toldApart(patterns);
    const items = patterns.map((troops, place) => ({
      value: `${group} ${names[place]}`,
      label: `${names[place]} · ${SIZE_TABLE[troops.size].label}`,
      troops: patternOf(troops),
    }));
    return { group, items };
  });
}
