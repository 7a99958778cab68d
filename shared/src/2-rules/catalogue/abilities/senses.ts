import { type Ability, inRetreat, omAndAc } from '../entry';

export const INFRAVISION: Ability = {
  id: 'infravision',
  name: 'Infravision',
  summary: 'No penalty from Darkness or Dim Light.',
  effects: { edits: [{ tags: ['darkness'], verb: 'cancelled by', change: () => 0 }] },
};

const INVISIBILITY: Ability = {
  id: 'invisibility',
  name: 'Invisibility',
  summary:
    'Enemies have −2 OM and −2 AC against it, even after it attacks. It needs no Withdraw check against one that cannot see it.',
  effects: {
    eludes: (_self, pursuer) => !pursuer.is.seesInvisible,
    modifiers: [
      { figure: 'foeOm', amount: -2, tag: 'invisibility' },
      { figure: 'foeAc', amount: -2, tag: 'invisibility' },
    ],
  },
};

export const SENSES: Ability[] = [
  {
    id: 'blind-fighting',
    name: 'Blind-Fighting',
    summary: 'Each penalty to OM or AC from darkness, weather or an invisible enemy is halved, toward zero.',
    effects: {
      edits: [
        { tags: ['darkness', 'weather', 'invisibility'], verb: 'halved by', change: (amount) => (amount / 2) | 0 },
      ],
    },
  },
  {
    id: 'blindsight',
    name: 'Blindsight',
    summary:
      'No penalty to OM or AC from darkness, dim light, weather or invisibility, and it sees the invisible. Fog still halves its damage.',
    effects: {
      traits: ['seesInvisible'],
      edits: [{ tags: ['darkness', 'weather', 'invisibility'], verb: 'cancelled by', change: () => 0 }],
    },
  },
  INFRAVISION,
  INVISIBILITY,
  {
    id: 'light-sensitivity',
    name: 'Light Sensitivity',
    summary: '−1 OM and −1 AC in Bright Light.',
    effects: { modifiers: omAndAc(-1, { when: (self) => self.is.inBrightLight }) },
  },
  {
    id: 'tracking',
    name: 'Tracking',
    summary:
      'Takes its Unit HD from a Withdraw check made against it, and adds it to AC against an ambush. Its attacks deal three quarters, not half, in fog, snow and sand.',
    effects: {
      edits: [{ tags: ['fog'], verb: 'eased by', change: () => 3 / 4 }],
      modifiers: [
        { figure: 'foeCheck', amount: (self) => 0 - Math.floor(self.unitHd), when: inRetreat },
        {
          figure: 'ac',
          amount: (self) => Math.floor(self.unitHd),
          when: (_self, _foe, occasion) => occasion === 'ambush',
        },
      ],
    },
  },
];
