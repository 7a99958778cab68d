import { z } from 'zod';
import type { Draft } from '../campaign/draft';
import type { War } from '../campaign/war';
import { parcelSchema } from '../government/land/actions';
import type { Sheet } from '../government/sheet';
import type { TurnPhase } from '../government/turn-records';
import type { Attribute } from '../polity/records';

/** What the leaders decide as a step is played. A turn that is played on defaults gives none of it. */
export const turnChoicesSchema = z.object({
  /** The Royal Enforcer puts down Unrest. */
  enforce: z.boolean().default(false),
  /** The hex that is given up if Unrest takes one. Otherwise it is the one least missed. */
  cede: parcelSchema.optional(),
  /** No event comes by chance this turn. */
  quiet: z.boolean().default(false),
});
export type TurnChoices = z.output<typeof turnChoicesSchema>;

export const DEFAULT_CHOICES: TurnChoices = turnChoicesSchema.parse({});

export interface TurnStep {
  phase: TurnPhase;
  name: string;
  /** What it is about to do, in a sentence or two. */
  describe(war: War, sheet: Sheet): string;
  /** The checks that it will make. */
  checks?(sheet: Sheet, choices: TurnChoices): { attribute: Attribute; purpose: string }[];
  /** `sheet` is as the step begins. Gives the lines for the turn's report, of which the empty ones are dropped. */
  play(war: Draft, sheet: Sheet, choices: TurnChoices): string[];
  /** It rolls too many dice for every way that they can fall to be tried. */
  openEnded?: true;
}
