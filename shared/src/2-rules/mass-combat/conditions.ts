import { AMBUSH, conditionsWith, FOG, KNOWN_GROUND, MURK, spoilsAim } from '../entries/conditions';
import type { Condition } from '../model/entry';
import { worded } from '../model/words';
import { WORDS } from './words';

const WET_STRINGS = spoilsAim(-2, 'wet');

const OWN: Condition[] = [
  {
    ...AMBUSH,
    summary:
      'Before round 1 the lead ambusher makes one check, which must beat the best enemy AC without Defense or tactics. If it does, the enemy stands idle on Standard orders for round 1 and then checks for a rout.',
  },
  {
    id: 'homefield-advantage',
    name: 'Homefield Advantage',
    aliases: ['Homefield'],
    scope: 'side',
    summary: '+2 OM and +2 AC for the side that alone knows the ground.',
    effects: KNOWN_GROUND,
  },
  { ...FOG, summary: 'Attacks and fumbles deal half damage, and Withdraw checks get +2.' },
  {
    id: 'rain',
    name: 'Rain',
    scope: 'field',
    summary: '−2 OM on ranged attacks.',
    effects: { modifiers: [WET_STRINGS] },
  },
  {
    id: 'snow',
    name: 'Snow',
    scope: 'field',
    summary: '−2 OM on ranged attacks, and attacks and fumbles deal half damage. Neither adds to Rain or Fog.',
    effects: { modifiers: [WET_STRINGS, ...MURK] },
  },
  {
    id: 'wind',
    name: 'Wind',
    scope: 'field',
    summary: '−4 OM on ranged attacks, on top of Rain or Snow.',
    effects: { modifiers: [spoilsAim(-4)] },
  },
];

export const CONDITIONS: readonly Condition[] = worded(WORDS, conditionsWith(OWN));
