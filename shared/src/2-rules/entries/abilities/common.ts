import type { Ability } from '../../model/entry';
import { AFFLICTIONS } from './afflictions';
import { DEFENSES } from './defense';
import { MOVEMENT } from './movement';
import { OFFENSE } from './offense';
import { POWERS } from './powers';
import { SENSES } from './senses';

/** The abilities that every game names, words and plays alike. The other exports of this folder are parts to build on. */
export const COMMON_ABILITIES: readonly Ability[] = [OFFENSE, DEFENSES, AFFLICTIONS, SENSES, MOVEMENT, POWERS].flat();
