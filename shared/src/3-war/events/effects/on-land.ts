import { distance } from '../../../1-core/hexes/grid';
import { type Hex, hexName } from '../../../1-core/hexes/hex';
import { counted, signed } from '../../../1-core/text/format';
import { addCounts, IMPROVEMENT_IDS, type Improvement, LAND_COUNT_NAMES } from '../../government/land/counts';
import { leastMissed, loseLand } from '../../government/land/losing';
import { ON_RESOURCE, plotAt, storePlot } from '../../government/land/plot';
import { IMPROVEMENTS } from '../../government/tables';
import { requireGround } from '../../map/chunks';
import { cellsOf } from '../../rule-tables/table';
import type { Locale } from '../locale';
import type { Unfolding } from '../unfolding';
import type { EffectRule } from './effect';

const WIDESPREAD = 6;
/** A hex and the six around it. */
const NEIGHBOURHOOD = 7;

/** The polity's own hexes beside one. */
export function claimedAround({ war, sheet, hex }: Locale): Hex[] {
  if (!hex) return [];
  const { grid } = requireGround(war);
  return sheet.territory.hexes.filter((other) => distance(grid, hex, other) === 1);
}

/** Those in the hex, or the kinds that the polity has if its land is kept as counts. */
export function improvementsIn({ war, sheet, hex }: Locale): Improvement[] {
  return hex ? plotAt(war, hex).improvements : IMPROVEMENT_IDS.filter((each) => sheet.territory.counts[each] > 0);
}

/** Where no map says where they are, the Farms are taken to be spread evenly. */
function farmsAround(locale: Locale): number {
  const { war, sheet, hex } = locale;
  if (hex)
    return [hex, ...claimedAround(locale)].filter((each) => plotAt(war, each).improvements.includes('farm')).length;
  const { farm, claimed } = sheet.territory.counts;
  return Math.ceil((farm * NEIGHBOURHOOD) / Math.max(NEIGHBOURHOOD, claimed));
}

function wreck(event: Unfolding, hex: Hex | undefined): void {
  const { war } = event;
  const locale = { ...event.locale, hex };
  const lost = event.pick(improvementsIn(locale), 'which improvement');
  if (!lost) return;
  if (hex) {
    const plot = plotAt(war, hex);
    storePlot(war, hex, { ...plot, improvements: plot.improvements.filter((each) => each !== lost) });
  } else {
    const { id, land } = locale.sheet.government;
    const paired = ON_RESOURCE[lost];
    const allPaired = paired && (land[paired] ?? 0) >= (land[lost] ?? 0);
    war.patch(id, { land: addCounts(land, { [lost]: 1, ...(allPaired && { [paired]: 1 }) }, -1) });
  }
  event.say(`One ${LAND_COUNT_NAMES[lost]} is destroyed${hex ? ` in hex ${hexName(hex)}` : ''}.`);
  event.unrest(1);
}

export const ON_LAND = {
  harvest: {
    name: 'Farms nearby feed only so much',
    reads: ['amount'],
    words: ({ amount }) => `Each Farm there and nearby takes ${amount} off the next Upkeep’s Consumption`,
    suits: (locale) => farmsAround(locale) > 0,
    play(event, { amount }) {
      const farms = farmsAround(event.locale);
      const usual = -cellsOf(event.war, IMPROVEMENTS, 'farm').consumption;
      const consumption = farms * (usual - event.roll(amount, 'what a Farm gives'));
      event.term({ consumption }, 'upkeep', event.locale.town?.place.id);
      event.say(`For ${counted(farms, 'Farm')}, Consumption ${signed(consumption)} through the next Upkeep.`);
    },
  },

  threatenHexes: {
    name: 'Disaster threatens improvements',
    words: () =>
      'The hex is threatened, and on a 6 on 1d6 so are 1d6 beside it. Each that fails a check loses an improvement, for 1 Unrest',
    checks: 'stability',
    suits: (locale) => improvementsIn(locale).length > 0,
    play(event) {
      const { locale } = event;
      const more = event.roll('1d6', 'how widespread') === WIDESPREAD ? event.roll('1d6', 'more hexes') : 0;
      const { counts } = locale.sheet.territory;
      const improved = Math.min(
        counts.claimed,
        IMPROVEMENT_IDS.reduce((sum, each) => sum + counts[each], 0),
      );
      const beside = locale.hex
        ? claimedAround(locale).filter((hex) => improvementsIn({ ...locale, hex }).length > 0)
        : Array<undefined>(Math.max(0, improved - 1)).fill(undefined);
      for (const hex of [locale.hex, ...beside.slice(0, more)]) if (!event.passes('stability')) wreck(event, hex);
    },
  },

  loseHex: {
    name: 'The hex is lost, from this much Unrest',
    reads: ['amount'],
    words: ({ amount }) => `At Unrest ${amount} or more the hex is lost, which ends it`,
    play(event, { amount }) {
      const { war, sheet, hex } = event.locale;
      if (sheet.size.value === 0 || sheet.unrest.value < event.roll(amount, 'the Unrest that loses the hex')) return;
      const parcel = hex && sheet.territory.hexes.includes(hex) ? { hexes: [hex] } : leastMissed(war, sheet);
      const { words, split } = loseLand(event.war, sheet, parcel);
      event.say(`${sheet.name} loses ${words}.`, split);
      event.next = undefined;
    },
  },
} satisfies Record<string, EffectRule>;
