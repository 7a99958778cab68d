import {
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

export const RESOURCES: readonly Resource[] = worded(WORDS, [
  HEALING_POTIONS,
  { ...IMPROVED_ARMOR, consumption: 0 },
  IMPROVED_WEAPONS,
  { ...MAGIC_WEAPONS, price: 100, buildings: ['casters-tower', 'magic-shop'] },
  {
    ...MOUNTS,
    value: { label: 'Mounts’ HD', least: 1, most: 99 },
    summary: '+2 OM and +2 AC, and the unit counts as mounted. The listed price is the mounts’ HD.',
  },
  RANGED_WEAPONS,
  SIEGE_ENGINES,
]);
