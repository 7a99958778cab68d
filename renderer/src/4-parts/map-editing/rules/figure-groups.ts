import type { MapRules } from '@warledger/shared/3-war/map/map-rules';
import { TERRAINS } from '@warledger/shared/3-war/map/terrain';

interface FigureGroup {
  title: string;
  about: string;
  labels: Partial<Record<keyof MapRules, string>>;
}

export const FIGURE_GROUPS: FigureGroup[] = [
  {
    title: 'Terrain',
    about:
      'Entering a hex costs 1 divided by its terrain’s factor, out of the day’s Speed. A factor of 0 bars the way.',
    labels: Object.fromEntries(TERRAINS.map(({ id, name }) => [id, name])),
  },
  {
    title: 'Roads, rivers and supply',
    about: 'These apply on a map. Marches that are under way follow a change at once.',
    labels: {
      roadTimes: 'A road multiplies the factor by',
      roadAtMost: 'Highest factor on a road',
      riverCost: 'Extra cost of a river, off the road',
      supplyRange: 'Greatest cost of a supply line',
    },
  },
  {
    title: 'Sieges',
    about: 'These apply with a map or without one.',
    labels: {
      storeWeeks: 'Weeks of stores in a place',
      granaryWeeks: 'Weeks more for each Granary',
      wearDie: 'Sides of an engine’s weekly die',
      repairPrice: 'BP to repair a point of Defense',
      hungerPenalty: 'Morale lost each hungry week',
    },
  },
  {
    title: 'Sight',
    about: 'How many hexes away the players’ {units} and settlements see.',
    labels: {
      sight: 'Usual sight',
      keenSight: 'With Flight, Tracking or a Watchtower',
      scoutSight: 'Hexes more when scouting',
      scoutPace: 'Share of its Speed that a scout keeps',
    },
  },
];
