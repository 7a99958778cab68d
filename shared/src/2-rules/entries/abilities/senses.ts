import type { Ability, Effects, Modifier, Tag } from '../../model/entry';
import { omAndAc } from '../../model/entry';

const BLINDING: readonly Tag[] = ['darkness', 'dimness', 'weather', 'invisibility'];

export const SEES_IN_THE_DARK: Omit<Ability, 'id' | 'name'> = {
  summary: 'No penalty from Darkness or Dim Light.',
  effects: { edits: [{ tags: ['darkness', 'dimness'], verb: 'cancelled by', change: () => 0 }] },
};

export const FIGHTS_BLIND: Omit<Ability, 'id' | 'name'> = {
  summary: 'Each penalty to OM or {ac} from darkness, weather or an invisible enemy is halved, toward zero.',
  effects: {
    edits: [{ tags: BLINDING, verb: 'halved by', once: 'keen senses', change: (amount) => (amount / 2) | 0 }],
  },
};

/** `inAChase` is how the game has it hinder a withdrawal. */
export function tracks(inAChase: Modifier): Effects {
  return {
    traits: ['tracker'],
    edits: [{ tags: ['fog'], verb: 'eased by', change: () => 3 / 4 }],
    modifiers: [
      inAChase,
      { figure: 'ac', amount: (self) => self.wholeRating, when: (_self, _foe, occasion) => occasion === 'ambush' },
    ],
  };
}

const INVISIBILITY: Ability = {
  id: 'invisibility',
  name: 'Invisibility',
  summary:
    'Enemies have −2 OM and −2 {ac} against it, even after it attacks. It needs no Withdraw check against one that cannot see it.',
  effects: {
    traits: ['invisible'],
    eludes: (_self, pursuer) => !pursuer.is.seesInvisible,
    modifiers: [
      { figure: 'foeOm', amount: -2, tag: 'invisibility' },
      { figure: 'foeAc', amount: -2, tag: 'invisibility' },
    ],
  },
};

export const SENSES: Ability[] = [
  {
    id: 'blindsight',
    name: 'Blindsight',
    summary:
      'No penalty to OM or {ac} from darkness, dim light, weather or invisibility, and it sees the invisible. Fog still halves its damage.',
    effects: {
      traits: ['seesInvisible'],
      edits: [{ tags: BLINDING, verb: 'cancelled by', change: () => 0 }],
    },
  },
  INVISIBILITY,
  {
    id: 'light-sensitivity',
    name: 'Light Sensitivity',
    summary: '−1 OM and −1 {ac} in Bright Light.',
    effects: { modifiers: omAndAc(-1, { when: (self) => self.is.inBrightLight }) },
  },
];
