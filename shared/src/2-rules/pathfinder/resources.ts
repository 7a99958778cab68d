import {
  ARMOURERS,
  HEALING_POTIONS,
  IMPROVED_ARMOR,
  IMPROVED_WEAPONS,
  MAGIC_WEAPONS,
  MOUNTS,
  RANGED_WEAPONS,
  SIEGE_ENGINES,
} from '../entries/resources';
import type { Resource } from '../model/entry';
import { worded } from '../model/words';
import { WORDS } from './words';

const LISTED: Resource[] = [
  HEALING_POTIONS,
  { ...IMPROVED_ARMOR, consumption: 1 },
  IMPROVED_WEAPONS,
  {
    ...IMPROVED_ARMOR,
    id: 'magic-armor',
    name: 'Magic Armor',
    aliases: ['Magic Armour', 'Improved Armor (Magic)', 'Improved Armour (Magic)'],
    price: 15,
    consumption: 2,
    replaces: IMPROVED_ARMOR.id,
    summary: '+2 DV. It replaces Improved Armor.',
    effects: { modifiers: [{ figure: 'ac', amount: 2, tag: 'armor' }] },
  },
  {
    ...MAGIC_WEAPONS,
    aliases: ['Improved Weapons (Magic)'],
    price: 50,
    buildings: ARMOURERS,
    summary: '+2 OM, and its attacks are magical. They replace Improved Weapons.',
  },
  {
    ...MOUNTS,
    value: { label: 'ACR', least: 1, most: 99, usual: 1 },
    summary: '+2 OM and +2 DV, and the army counts as mounted. The listed price is the mounts’ ACR.',
  },
  RANGED_WEAPONS,
  SIEGE_ENGINES,
];

/** A book may describe any of them, as in "mounts (heavy horses)". */
const KIND = { label: 'Kind', required: false, unasked: true };

export const RESOURCES: readonly Resource[] = worded(
  WORDS,
  LISTED.map((resource) => ({ tag: KIND, ...resource })),
);
