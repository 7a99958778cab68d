import { AMBUSH, conditionsWith, FOG, KNOWN_GROUND, MURK, spoilsAim } from '../entries/conditions';
import type { Condition } from '../model/entry';
import { worded } from '../model/words';
import { WORDS } from './words';

// Only the worst of these counts, and the catalogue lists the light wind last.
const [GUSTS, GALE] = [spoilsAim(-2, 'wind'), spoilsAim(-4, 'wind')];

const OWN: Condition[] = [
  {
    ...AMBUSH,
    summary:
      'Before round 1 the lead ambusher makes one check, which must beat the best enemy DV without Defense or tactics. If it does, the enemy must use the Standard tactic in round 1.',
  },
  {
    id: 'battlefield-advantage',
    name: 'Battlefield Advantage',
    aliases: ['Homefield Advantage'],
    scope: 'side',
    summary: '+2 OM and +2 DV for the side that alone knows the ground.',
    effects: KNOWN_GROUND,
  },
  { ...FOG, summary: 'Attacks deal half damage, and an army that tries to withdraw has +2 on its checks.' },
  {
    id: 'rain',
    name: 'Rain',
    scope: 'field',
    summary: '−4 OM in the Ranged phase. It does not add to wind or snow.',
    effects: { modifiers: [GALE] },
  },
  {
    id: 'severe-wind',
    name: 'Severe Wind',
    scope: 'field',
    summary: '−4 OM in the Ranged phase. It does not add to rain or snow.',
    effects: { modifiers: [GALE] },
  },
  {
    id: 'snow',
    name: 'Snow',
    scope: 'field',
    summary: '−4 OM in the Ranged phase, and attacks deal half damage. Neither adds to other weather.',
    effects: { modifiers: [GALE, ...MURK] },
  },
  {
    id: 'wind',
    name: 'Wind',
    aliases: ['Strong Wind'],
    scope: 'field',
    summary: '−2 OM in the Ranged phase, unless worse weather counts instead.',
    effects: { modifiers: [GUSTS] },
  },
  {
    id: 'windstorm',
    name: 'Windstorm',
    scope: 'field',
    summary: 'Nobody can shoot.',
    effects: { suppresses: ['ranged'] },
  },
];

export const CONDITIONS: readonly Condition[] = worded(WORDS, conditionsWith(OWN));
