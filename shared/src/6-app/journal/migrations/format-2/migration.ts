import type { Rewrite } from '../rewrites';
import { seedAftermaths } from './aftermath-seeds';
import { nameCaptors } from './captors';
import { markMergedUnits } from './mergers';

/** From format 1 to format 2, in order. Each rewrite has a file of its own in this folder. */
export const TO_FORMAT_2: readonly Rewrite[] = [nameCaptors, markMergedUnits, seedAftermaths];
