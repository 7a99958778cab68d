import type { Id } from '../../1-core/values/ids';
import type { War } from '../../3-war/campaign/war';
import type { Gauges } from '../../3-war/government/gauges';
import { gaugesOf } from '../../3-war/government/gauges';
import { requireSheet } from '../../3-war/government/sheet';
import { ATTRIBUTE_NAMES } from '../../3-war/polity/checks';
import type { Attribute } from '../../3-war/polity/records';
import type { Offer } from './offers';
import { offersFor } from './offers';
import type { Trial } from './trial';
import { tryOut } from './trial';

interface Goal {
  name: string;
  /** More is better. */
  measure(gauges: Gauges): number;
}

const passing = (attribute: Attribute): Goal => ({
  name: `Pass ${ATTRIBUTE_NAMES[attribute]} checks`,
  measure: ({ margins }) => margins[attribute],
});

export const GOALS = {
  checks: { name: 'Pass every check', measure: ({ margins }) => margins.economy + margins.loyalty + margins.stability },
  economy: passing('economy'),
  loyalty: passing('loyalty'),
  stability: passing('stability'),
  income: { name: 'More income', measure: ({ income }) => income },
  unrest: { name: 'Less Unrest', measure: ({ figures }) => -figures.unrest },
  consumption: { name: 'Less Consumption', measure: ({ figures }) => -figures.consumption },
  defense: { name: 'More Defense', measure: ({ defense }) => defense },
  fame: { name: 'More Fame', measure: ({ figures }) => figures.fame },
} satisfies Record<string, Goal>;
export type GoalId = keyof typeof GOALS;

/** What adds to Consumption is charged for this many turns of it, or an edict would seem to be free. */
export const TURNS_CHARGED = 10;

interface Buy extends Pick<Trial, 'price' | 'short' | 'cautions'> {
  offer: Offer;
  after: Gauges;
}

/** Every offer as it would turn out. It serves for any goal. */
export interface Market {
  before: Gauges;
  buys: Buy[];
}

/** Yields the share that is done after each offer, so that a window can work on it between frames. */
export function* surveyMarket(war: War, polity: Id<'polity'>): Generator<number, Market> {
  const offers = offersFor(war, requireSheet(war, polity));
  const buys: Buy[] = [];
  for (const [done, offer] of offers.entries()) {
    const tried = tryOut(war, polity, offer.action, offer.input);
    if (tried.ok) {
      const { after, price, short, cautions } = tried.value;
      buys.push({ offer, price, short, cautions, after: gaugesOf(after, polity) });
    }
    yield (done + 1) / offers.length;
  }
  return { before: gaugesOf(war, polity), buys };
}

export interface RankedBuy extends Buy {
  /** Toward the goal. */
  gain: number;
  /** The gain for each BP. */
  worth: number;
}

/** Each thing that helps, in its best place. What is allowed and affordable comes first, and then the most for each BP. */
export function bestBuys({ before, buys }: Market, goal: GoalId, place?: Id<'place'>): RankedBuy[] {
  const { measure }: Goal = GOALS[goal];
  const obstacles = ({ cautions, short }: Buy): number => cautions.length + Math.sign(short);
  const ranked = buys
    .filter(({ offer }) => !place || offer.place === place)
    .map((buy) => {
      const gain = measure(buy.after) - measure(before);
      // Income has the Consumption taken off it already.
      const eaten = goal === 'income' ? 0 : Math.max(0, buy.after.figures.consumption - before.figures.consumption);
      return { ...buy, gain, worth: gain / Math.max(1, buy.price + TURNS_CHARGED * eaten) };
    })
    .filter(({ gain }) => gain > 0)
    .sort((a, b) => obstacles(a) - obstacles(b) || b.worth - a.worth || b.gain - a.gain);
  const best = new Map<string, RankedBuy>();
  for (const buy of ranked) if (!best.has(buy.offer.key)) best.set(buy.offer.key, buy);
  return [...best.values()];
}
