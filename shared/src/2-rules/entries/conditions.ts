import type { DefensePart } from '../model/defense';
import { DEFENSE_PARTS } from '../model/defense';
import type { Condition, Effects, Modifier } from '../model/entry';
import { atRange, inRetreat, omAndAc } from '../model/entry';
import { byName } from '../model/lookup';

export const MURK: Modifier[] = [
  { figure: 'dealtShare', amount: 1 / 2, tag: 'fog', once: 'murk' },
  { figure: 'fumbleShare', amount: 1 / 2, once: 'murk' },
];
const COVER_FOR_RETREAT: Modifier = { figure: 'check', amount: 2, when: inRetreat, once: 'murk' };

export const KNOWN_GROUND: Effects = { modifiers: omAndAc(2, { tag: 'ground' }) };

/** Of those that share `once`, only the first in the catalogue counts. */
export function spoilsAim(amount: number, once?: string): Modifier {
  return { figure: 'om', amount, when: atRange, tag: 'weather', once };
}

const DEFENSE_LABELS: Record<DefensePart, string> = { walls: 'Walls', water: 'Water', other: 'Other Defense' };

export const AMBUSH: Omit<Condition, 'summary'> = {
  id: 'ambush',
  name: 'Ambush',
  scope: 'side',
  effects: { traits: ['ambushing'] },
};

export const FORTIFICATIONS: Condition = {
  id: 'fortifications',
  name: 'Fortifications',
  aliases: ['Fortification', 'Fortified'],
  scope: 'side',
  summary: 'The side adds its Defense to {ac}. Defense has three parts: walls, water and other.',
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

export const FOG: Omit<Condition, 'summary'> = {
  id: 'fog',
  name: 'Fog',
  scope: 'field',
  effects: { modifiers: [...MURK, COVER_FOR_RETREAT] },
};

export const SANDSTORM: Condition = {
  id: 'sandstorm',
  name: 'Sandstorm',
  scope: 'field',
  summary: 'All that Fog does, and every {unit} loses 1 hp as each Ranged or Melee phase begins.',
  effects: {
    modifiers: [...MURK, COVER_FOR_RETREAT],
    phaseStart(self): void {
      if (!self.is.bodiless) self.harm(1, 'sandstorm');
    },
  },
};

const OF_THE_TEXT: readonly Condition[] = [
  {
    id: 'advantageous-terrain',
    name: 'Advantageous Terrain',
    aliases: ['Terrain'],
    scope: 'side',
    summary: '+2 {ac} for the side that holds the better ground.',
    effects: { modifiers: [{ figure: 'ac', amount: 2, tag: 'ground' }] },
  },
  {
    id: 'darkness',
    name: 'Darkness',
    scope: 'field',
    oneOf: 'light',
    summary: '−2 OM and −3 {ac} for every {unit} that cannot see in the dark.',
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
    summary: '−1 OM for every {unit} that cannot see in the dark.',
    effects: { traits: ['inDarkness'], modifiers: [{ figure: 'om', amount: -1, tag: 'dimness' }] },
  },
  FORTIFICATIONS,
  SANDSTORM,
];

export const PCS_WON: Condition = {
  id: 'pcs-won',
  name: 'PCs Won',
  scope: 'side',
  oneOf: 'scene',
  summary: '+4 OM and +4 {ac} for the side whose player characters won their own fight.',
  effects: { modifiers: omAndAc(4) },
};

export const PCS_LOST: Condition = {
  id: 'pcs-lost',
  name: 'PCs Lost',
  scope: 'side',
  oneOf: 'scene',
  summary: '−4 OM and −4 {ac} for the side whose player characters lost their own fight.',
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
    summary: 'Troubles only {units} that are sensitive to light.',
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

/** A game's own conditions among those that all share: a side's, then the field's, then the circumstances. */
export function conditionsWith(own: readonly Condition[]): Condition[] {
  const all = byName([...OF_THE_TEXT, ...own]);
  return [
    ...all.filter(({ scope }) => scope === 'side'),
    ...all.filter(({ scope }) => scope === 'field'),
    ...CIRCUMSTANCES.map((each) => ({ ...each, circumstance: true })),
  ];
}
