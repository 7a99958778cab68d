import { bp, counted, listed } from '@warledger/shared/1-core/text/format';
import type { Article } from '@warledger/shared/2-rules/model/guide';
import type { MapRules } from '@warledger/shared/3-war/map/map-rules';
import { TERRAINS } from '@warledger/shared/3-war/map/terrain';
import { say } from '../../3-session/mirror/words';

/** In this campaign's figures. */
export function mapArticles(rules: MapRules): Article[] {
  const factors = TERRAINS.map(({ id }) => `${id} ${rules[id] || 'impassable'}`);
  return [
    {
      name: 'Our own rules',
      aliases: ['Map'],
      summary:
        'The rule texts give only Speed in hexes, Defense, Teleportation and the limit on healing. The rest of the rules for maps, supply, sieges and sight are Warledger’s own. You can change each figure on the “Maps and sieges” tab, and overrule any result.',
    },
    {
      name: 'Terrain',
      aliases: ['Road', 'River'],
      summary: `Entering a hex costs 1 divided by its factor, out of the day’s Speed. The factors are ${listed(factors)}. A road multiplies the factor by ${rules.roadTimes}, to ${rules.roadAtMost} at most. Entering a river hex off the road costs ${rules.riverCost} more.`,
    },
    {
      name: 'Supply',
      aliases: ['Cut off'],
      summary: say(
        `{A unit} on a map is cut off unless a route that costs ${rules.supplyRange} or less leads past no hostile {unit} to a friendly settlement that is not besieged.`,
      ),
    },
    {
      name: 'Siege',
      aliases: ['Stores', 'Granary'],
      summary: `A place has stores for ${counted(rules.storeWeeks, 'week')}, and ${rules.granaryWeeks} more for each Granary. At each Upkeep every besieging engine wears 1d${rules.wearDie} from its Defense, which later costs ${bp(rules.repairPrice)} a point to repair. Once the stores are empty, those inside lose ${rules.hungerPenalty} Morale a week, and offer to surrender if they fail a Morale check.`,
    },
  ];
}
