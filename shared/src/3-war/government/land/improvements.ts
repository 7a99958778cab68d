import { type Figure, figureOf, type Term } from '../../../1-core/figures/figure';
import { listed } from '../../../1-core/text/format';
import type { War } from '../../campaign/war';
import { cellsOf } from '../../rule-tables/table';
import { IMPROVEMENTS, TERRAIN_COSTS } from '../tables';
import { type Improvement, LAND_COUNT_NAMES, type LandTerrain } from './counts';
import type { Plot } from './plot';
import { hasRoad } from './plot';

interface Siting {
  /** In words, for the caution. */
  needs: string;
  suits(plot: Plot): boolean;
  /** It cannot share a hex with another that has this word. */
  excludes?: 'works' | 'guard';
  /** What it is upgraded from, for the difference in price. */
  replaces?: Improvement;
}

function on(...terrains: LandTerrain[]): Siting {
  return { needs: listed(terrains, 'or'), suits: ({ terrain }) => terrains.includes(terrain) };
}

const ON_LAND: Siting = { needs: 'land', suits: ({ terrain }) => terrain !== 'water' };

const isWatered = ({ river, coast, improvements }: Plot): boolean => river || coast || improvements.includes('canal');

const SITINGS: Record<Improvement, Siting> = {
  aqueduct: { needs: 'any hex', suits: () => true, excludes: 'works' },
  canal: on('desert', 'hills', 'plains'),
  farm: {
    needs: 'hills, plains, or desert with a Canal, a coast or a river',
    suits: (plot) => on('hills', 'plains').suits(plot) || (plot.terrain === 'desert' && isWatered(plot)),
  },
  fishery: {
    needs: 'a coast, a river, marsh or water',
    suits: (plot) => plot.river || plot.coast || on('marsh', 'water').suits(plot),
  },
  fort: { ...ON_LAND, excludes: 'guard', replaces: 'watchtower' },
  highway: { needs: 'a Road', suits: ({ improvements }) => improvements.includes('road'), replaces: 'road' },
  mine: { ...on('cavern', 'desert', 'hills', 'mountains'), excludes: 'works' },
  quarry: { ...on('cavern', 'hills', 'mountains'), excludes: 'works' },
  road: ON_LAND,
  sawmill: { ...on('forest', 'jungle'), excludes: 'works' },
  watchtower: { ...ON_LAND, excludes: 'guard' },
};

export function improvementPrice(war: War, improvement: Improvement, plot: Plot): Figure {
  const { replaces } = SITINGS[improvement];
  const terms = priceTerms(war, improvement, plot);
  if (!replaces || !plot.improvements.includes(replaces)) return figureOf(terms);
  const paid = Math.min(figureOf(terms).value, figureOf(priceTerms(war, replaces, plot)).value);
  return figureOf([...terms, { label: `Upgraded from a ${LAND_COUNT_NAMES[replaces]}`, amount: -paid }]);
}

function priceTerms(war: War, improvement: Improvement, { terrain, river, features }: Plot): Term[] {
  const { price, roads } = cellsOf(war, IMPROVEMENTS, improvement);
  const costs = cellsOf(war, TERRAIN_COSTS, terrain);
  const amount = price + roads * costs.road + (improvement === 'farm' ? costs.farm : 0);
  const bridged = river && !features.includes('bridge') && (improvement === 'road' || improvement === 'highway');
  const name = LAND_COUNT_NAMES[improvement];
  return [
    { label: amount === price ? name : `${name} in ${terrain}`, amount },
    ...(bridged ? [{ label: 'Bridges over the river', amount }] : []),
  ];
}

/** Why the rules would not put it there. */
export function sitingCautions(improvement: Improvement, plot: Plot): string[] {
  const { needs, suits, excludes, replaces } = SITINGS[improvement];
  const name = LAND_COUNT_NAMES[improvement];
  const rival = plot.improvements.find(
    (other) => other !== replaces && excludes && SITINGS[other].excludes === excludes,
  );
  return [
    ...(suits(plot) ? [] : [`The ${name} needs ${needs}.`]),
    ...(rival ? [`The ${name} cannot share a hex with the ${LAND_COUNT_NAMES[rival]}.`] : []),
  ];
}

export function hasImprovement(plot: Plot, improvement: Improvement): boolean {
  return improvement === 'road' ? hasRoad(plot) : plot.improvements.includes(improvement);
}

/** It is not there yet, and the rules would put it there. */
export function suitsPlot(improvement: Improvement, plot: Plot): boolean {
  return !hasImprovement(plot, improvement) && sitingCautions(improvement, plot).length === 0;
}

export function improved(plot: Plot, improvement: Improvement): Plot {
  const { replaces } = SITINGS[improvement];
  return { ...plot, improvements: [...plot.improvements.filter((other) => other !== replaces), improvement] };
}
