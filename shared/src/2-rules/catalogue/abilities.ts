import { AFFLICTIONS } from './abilities/afflictions';
import { DEFENSE } from './abilities/defense';
import { MOVEMENT } from './abilities/movement';
import { OFFENSE } from './abilities/offense';
import { POWERS } from './abilities/powers';
import { SENSES } from './abilities/senses';
import type { Ability } from './entry';

export const ABILITIES: readonly Ability[] = [OFFENSE, DEFENSE, AFFLICTIONS, SENSES, MOVEMENT, POWERS]
  .flat()
  .sort((a, b) => a.name.localeCompare(b.name, 'en'));
