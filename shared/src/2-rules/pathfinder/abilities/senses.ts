import type { EntryId } from '../../../1-core/values/entry-ids';
import { burrows, ignores, MOBILITY } from '../../entries/abilities/movement';
import { FIGHTS_BLIND, SEES_IN_THE_DARK, tracks } from '../../entries/abilities/senses';
import type { Ability } from '../../model/entry';
import { inPursuit, omAndAc } from '../../model/entry';

export const ON_OTHER_GROUND =
  'In a hex of another terrain the army begins exempt from it. Elsewhere, exempt it as you see fit.';

export const DARKVISION: Ability = { id: 'darkvision', name: 'Darkvision', ...SEES_IN_THE_DARK };

export const LOW_LIGHT_VISION: Ability = {
  id: 'low-light-vision',
  name: 'Low-Light Vision',
  summary: 'No penalty from Dim Light.',
  effects: { edits: [{ tags: ['dimness'], verb: 'cancelled by', change: () => 0 }] },
};

function keenSense(id: EntryId, name: string): Ability {
  const summary = `${FIGHTS_BLIND.summary} Blindsense, Scent and Tremorsense count once between them.`;
  return { ...FIGHTS_BLIND, id, name, summary };
}

export const SCENT = keenSense('scent', 'Scent');

export const SENSES_AND_GAITS: Ability[] = [
  DARKVISION,
  LOW_LIGHT_VISION,
  SCENT,
  keenSense('blindsense', 'Blindsense'),
  keenSense('tremorsense', 'Tremorsense'),
  {
    id: 'light-blindness',
    name: 'Light Blindness',
    summary: '−2 OM and −2 DV in Bright Light.',
    effects: { modifiers: omAndAc(-2, { when: (self) => self.is.inBrightLight }) },
  },
  {
    id: 'track',
    name: 'Track',
    summary:
      'Adds its ACR to its checks to stop a withdrawal, and to its DV against an ambush. Its attacks deal three quarters, not half, in fog, snow and sand.',
    effects: tracks({ figure: 'check', amount: (self) => self.wholeRating, when: inPursuit }),
  },
  {
    ...MOBILITY,
    aliases: ['Mobility Advantage'],
    tag: { label: 'Terrain', required: false },
    ofTerrain: true,
    summary: `+1 OM against armies that lack it. ${ON_OTHER_GROUND}`,
  },
  {
    id: 'earth-glide',
    name: 'Earth Glide',
    summary:
      'It passes through earth and stone, and so ignores walls and other Defense. It can dig under water as Burrow does, and can fight an army that is digging.',
    effects() {
      const { edits = [], ...digging } = burrows(['water']);
      return { ...digging, traits: ['passesStone'], edits: [...ignores('walls', 'other'), ...edits] };
    },
  },
  {
    id: 'armor-training',
    name: 'Armor Training',
    aliases: ['Armour Training'],
    summary:
      'Armor does not slow it, so enter the soldiers’ speed without armor. A printed Speed already allows for it.',
    effects: {},
  },
];
