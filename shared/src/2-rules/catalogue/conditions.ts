import type { EntryId } from '../../1-core/values/entry-ids';
import { DEFENSE_PARTS, type DefensePart } from '../troops/defense';
import { atRange, type Condition, inRetreat, type Modifier, omAndAc } from './entry';

const MURK: Modifier[] = [
  { figure: 'dealtShare', amount: 1 / 2, tag: 'fog', once: 'murk' },
  { figure: 'fumbleShare', amount: 1 / 2, once: 'murk' },
];
const COVER_FOR_RETREAT: Modifier = { figure: 'check', amount: 2, when: inRetreat, once: 'murk' };
const WET_STRINGS: Modifier = { figure: 'om', amount: -2, when: atRange, tag: 'weather', once: 'wet' };

const DEFENSE_LABELS: Record<DefensePart, string> = { walls: 'Walls', water: 'Water', other: 'Other Defense' };

export const AMBUSH: Condition = {
  id: 'ambush',
  name: 'Ambush',
  scope: 'side',
  summary:
    'Before round 1 the lead ambusher makes one check, which must beat the best enemy AC without Defense or tactics. If it does, the enemy stands idle on Standard orders for round 1 and then checks for a rout.',
  effects: { traits: ['ambushing'] },
};

export const FORTIFICATIONS: Condition = {
  id: 'fortifications',
  name: 'Fortifications',
  aliases: ['Fortification', 'Fortified'],
  scope: 'side',
  summary: 'The side adds its Defense to AC. Defense has three parts: walls, water and other.',
  effects: {
    traits: ['fortified'],
    modifiers: DEFENSE_PARTS.map((part) => ({
      figure: 'ac',
      label: DEFENSE_LABELS[part],
      tag: part,
      amount: (self, _foe, occasion) => (occasion === 'ambush' ? 0 : self.side[part]),
    })),
  },
};

export const CONDITIONS: readonly Condition[] = [
  {
    id: 'advantageous-terrain',
    name: 'Advantageous Terrain',
    aliases: ['Terrain'],
    scope: 'side',
    summary: '+2 AC for the side that holds the better ground.',
    effects: { modifiers: [{ figure: 'ac', amount: 2 }] },
  },
  AMBUSH,
  {
    id: 'homefield-advantage',
    name: 'Homefield Advantage',
    aliases: ['Homefield'],
    scope: 'side',
    summary: '+2 OM and +2 AC for the side that alone knows the ground.',
    effects: { modifiers: omAndAc(2) },
  },
  {
    id: 'darkness',
    name: 'Darkness',
    scope: 'field',
    oneOf: 'light',
    summary: '−2 OM and −3 AC for every unit that cannot see in the dark.',
    effects: {
      traits: ['inDarkness'],
      modifiers: [
        { figure: 'om', amount: -2, tag: 'darkness' },
        { figure: 'ac', amount: -3, tag: 'darkness' },
      ],
    },
  },
  {
    id: 'dim-light',
    name: 'Dim Light',
    scope: 'field',
    oneOf: 'light',
    summary: '−1 OM for every unit that cannot see in the dark.',
    effects: { traits: ['inDarkness'], modifiers: [{ figure: 'om', amount: -1, tag: 'darkness' }] },
  },
  {
    id: 'fog',
    name: 'Fog',
    scope: 'field',
    summary: 'Attacks and fumbles deal half damage, and Withdraw checks get +2.',
    effects: { modifiers: [...MURK, COVER_FOR_RETREAT] },
  },
  FORTIFICATIONS,
  {
    id: 'rain',
    name: 'Rain',
    scope: 'field',
    summary: '−2 OM on ranged attacks.',
    effects: { modifiers: [WET_STRINGS] },
  },
  {
    id: 'sandstorm',
    name: 'Sandstorm',
    scope: 'field',
    summary: 'All that Fog does, and every unit loses 1 hp as each Ranged or Melee phase begins.',
    effects: {
      modifiers: [...MURK, COVER_FOR_RETREAT],
      phaseStart(self): void {
        if (!self.is.bodiless) self.harm(1, 'sandstorm');
      },
    },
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
    effects: { modifiers: [{ figure: 'om', amount: -4, when: atRange, tag: 'weather' }] },
  },
];

export const PCS_WON: Condition = {
  id: 'pcs-won',
  name: 'PCs Won',
  scope: 'side',
  oneOf: 'scene',
  summary: '+4 OM and +4 AC for the side whose player characters won their own fight.',
  effects: { modifiers: omAndAc(4) },
};

export const PCS_LOST: Condition = {
  id: 'pcs-lost',
  name: 'PCs Lost',
  scope: 'side',
  oneOf: 'scene',
  summary: '−4 OM and −4 AC for the side whose player characters lost their own fight.',
  effects: { modifiers: omAndAc(-4) },
};

/** Facts of the field that other rules turn on. They are set just as conditions are. */
const CIRCUMSTANCES: readonly Condition[] = [
  {
    id: 'bright-light',
    name: 'Bright Light',
    aliases: ['Bright'],
    scope: 'field',
    oneOf: 'light',
    summary: 'Troubles only units with Light Sensitivity.',
    effects: { traits: ['inBrightLight'] },
  },
  {
    id: 'in-the-water',
    name: 'In the Water',
    scope: 'side',
    oneOf: 'footing',
    summary: 'The side is wading or swimming, which favours Aquatic enemies.',
    effects: { traits: ['afloat'] },
  },
  {
    id: 'on-ships',
    name: 'On Ships',
    scope: 'side',
    oneOf: 'footing',
    summary: 'The side fights from decks, which favours Aquatic enemies.',
    effects: { traits: ['afloat'] },
  },
  PCS_WON,
  PCS_LOST,
];

export const ALL_CONDITIONS: readonly Condition[] = [...CONDITIONS, ...CIRCUMSTANCES];

/** Why these conditions cannot hold together, or null if they can. */
export function conditionClash(ids: readonly EntryId[]): string | null {
  const chosen = ALL_CONDITIONS.filter(({ id, oneOf }) => oneOf && ids.includes(id));
  for (const first of chosen) {
    const second = chosen.find((other) => other !== first && other.oneOf === first.oneOf);
    if (second) return `${first.name} and ${second.name} cannot both hold: choose one`;
  }
  return null;
}
