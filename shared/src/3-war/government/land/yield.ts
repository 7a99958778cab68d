import { figureOf } from '../../../1-core/figures/figure';
import { counted } from '../../../1-core/text/format';
import type { War } from '../../campaign/war';
import { ATTRIBUTES } from '../../polity/records';
import { cellsOf, rowIds } from '../../rule-tables/table';
import { type Contribution, termsFor } from '../contribution';
import { byKey } from '../scores';
import { greatestEffect, type Holdings, sumOver } from '../settlements/holdings';
import { IMPROVEMENTS, SPECIAL_TERRAIN, WAYS } from '../tables';
import { IMPROVEMENT_IDS, LAND_COUNT_NAMES, type LandCounts, SPECIAL_IDS } from './counts';
import type { Territory } from './territory';

const YIELDS = [...ATTRIBUTES, 'consumption', 'revenue'] as const;

/** What the land gives, and then what the enemy keeps from it. */
export function landContributions(
  war: War,
  { counts, working, occupied }: Territory,
  holdings: Holdings,
): Contribution[] {
  const whole = yieldOf(war, counts, holdings);
  if (occupied.length === 0) return whole;
  const left = yieldOf(war, working, holdings);
  const amounts = byKey(
    YIELDS,
    (score) => figureOf(termsFor(score, left)).value - figureOf(termsFor(score, whole)).value,
  );
  // The players may not have seen the enemy that stands there.
  return [...whole, { label: `${counted(occupied.length, 'hex', 'hexes')} occupied`, amounts, secret: true }];
}

function yieldOf(war: War, counts: LandCounts, holdings: Holdings): Contribution[] {
  const ways = rowIds(WAYS).map((way): Contribution => {
    const hexes = counts[way] + (way === 'road' ? counts.highway : 0);
    const { economy, stability } = cellsOf(war, WAYS, way);
    const amounts = { economy: Math.floor(hexes / economy), stability: Math.floor(hexes / stability) };
    return { label: `${WAYS.rows[way].name}, ${counted(hexes, 'hex', 'hexes')}`, amounts };
  });
  const mineBonus = greatestEffect(holdings, 'mineBonus');
  const foundries = sumOver(holdings.stock, ({ effects }) => effects.mineBonus > 0);
  return [
    ...IMPROVEMENT_IDS.map((id) => ({
      label: LAND_COUNT_NAMES[id],
      amounts: cellsOf(war, IMPROVEMENTS, id),
      count: counts[id],
    })),
    ...ways,
    ...SPECIAL_IDS.map((id) => ({
      label: LAND_COUNT_NAMES[id],
      amounts: cellsOf(war, SPECIAL_TERRAIN, id),
      count: counts[id],
    })),
    {
      label: LAND_COUNT_NAMES.stockyardFarm,
      amounts: { consumption: -greatestEffect(holdings, 'farmBonus') },
      count: Math.min(counts.stockyardFarm, counts.farm),
    },
    {
      label: LAND_COUNT_NAMES.foundryMine,
      amounts: { economy: mineBonus, revenue: mineBonus },
      count: Math.min(counts.foundryMine, counts.mine, foundries),
    },
  ];
}
