import { bp, counted, listed, plain } from '../../1-core/text/format';
import { capitalised } from '../../1-core/text/sentences';
import { groupedBy } from '../../1-core/values/groups';
import type { War } from '../../3-war/campaign/war';
import { knownName } from '../../3-war/exploring/known';
import { marchOf } from '../../3-war/forces/engagements';
import type { Unit } from '../../3-war/forces/unit-records';
import type { Polity } from '../../3-war/polity/records';
import { politiesOf } from '../../3-war/polity/standing';
import { polityName } from '../../3-war/sieges/parties';
import { CATEGORY_NAMES, LEDGER_CATEGORIES } from '../../3-war/treasury/records';
import { knownUnits, troublesOf } from '../reports/roster';
import { isOpenTo } from '../reports/secrets';
import { aFew, fading } from './prose';
import { type Item, lastEvening } from './records';
import type { Unreported } from './unreported';

const WEIGHTS = { treasury: 98, siege: 80, trouble: 54, march: 44 };
const MOST_OFFERED = 10;

export function ownPolities(war: War): Polity[] {
  return politiesOf(war).filter(({ id }) => isOpenTo(war, 'players', id));
}

/** How the players' affairs stand today. */
export function standingNews(war: War, { postings }: Unreported): Item[] {
  return [
    ...fading(sieges(war)),
    ...army(war),
    ...ownPolities(war).map((polity): Item => {
      const own = postings.filter((posting) => posting.polity === polity.id);
      return { section: 'treasury', text: treasuryInWords(war, polity, own), weight: WEIGHTS.treasury };
    }),
  ];
}

function sieges(war: War): Item[] {
  return war.all('siege').flatMap(({ place, by, since }): Item[] => {
    const { name, polity } = war.get(place);
    if (![polity, by].some((party) => isOpenTo(war, 'players', party)) || since === war.day) return [];
    const text = `${name} has been besieged by ${polityName(war, by)} for ${counted(war.day - since, 'day')}.`;
    return [{ section: 'places', text, weight: WEIGHTS.siege }];
  });
}

function army(war: War): Item[] {
  const units = ownPolities(war).flatMap(({ id }) => knownUnits(war, 'players', id));
  /** One item for each state that some unit is in. */
  const told = (weight: number, stateOf: (unit: Unit) => string): Item[] =>
    fading(
      [...groupedBy(units, stateOf)]
        .filter(([state]) => state)
        .slice(0, MOST_OFFERED)
        .map(([state, alike]) => {
          const text = `${capitalised(state)}: ${aFew(alike.map(({ name }) => name))}.`;
          return { section: 'army', text, weight };
        }),
    );
  return [
    ...told(WEIGHTS.march, ({ id }) => {
      const march = marchOf(war, id);
      return march ? `on the march to ${knownName(war, march.to) ?? 'unexplored country'}` : '';
    }),
    ...told(WEIGHTS.trouble, (unit) => listed(troublesOf(war, 'players', unit)).toLowerCase()),
  ];
}

function treasuryInWords(war: War, { id, name, treasury }: Polity, postings: Unreported['postings']): string {
  const sums = LEDGER_CATEGORIES.filter((category) => category !== 'opening').map((category) => ({
    label: CATEGORY_NAMES[category].toLowerCase(),
    moneyIn: postings.reduce((sum, { flows }) => sum + (flows[category]?.moneyIn ?? 0), 0),
    moneyOut: postings.reduce((sum, { flows }) => sum + (flows[category]?.moneyOut ?? 0), 0),
  }));
  const posted = sums.reduce((sum, { moneyIn, moneyOut }) => sum + moneyIn - moneyOut, 0);
  const before = lastEvening(war)?.treasuries.find(({ polity }) => polity === id)?.amount ?? treasury - posted;
  const change = treasury - before;
  const trend = change === 0 ? ', as before' : `, ${change > 0 ? 'up' : 'down'} from ${plain(before)}`;
  const flow = (way: 'moneyIn' | 'moneyOut', verb: string): string[] => {
    const [most, next] = sums.filter((sum) => sum[way] > 0).sort((one, other) => other[way] - one[way]);
    if (!most) return [];
    const total = sums.reduce((sum, each) => sum + each[way], 0);
    return [`${verb} ${bp(total)} (${next ? 'chiefly ' : ''}${most.label})`];
  };
  // They do not add up if some of the ledger is in an earlier volume.
  const flows = posted === change ? [...flow('moneyIn', 'taken in'), ...flow('moneyOut', 'paid out')] : [];
  return `${name} holds ${bp(treasury)}${trend}.${flows.length > 0 ? ` It has ${listed(flows)}.` : ''}`;
}
