import { z } from 'zod';
import { dayField, nameField, whole } from '../../../1-core/values/fields';
import { idOf } from '../../../1-core/values/ids';
import { ALIGNMENTS } from '../../../2-rules/model/troops';
import { AURA_IDS } from '../auras/auras';
import { TALENT_IDS } from '../auras/talents';
import { bonusField, CREATURE_SIZES, KINS } from '../creatures';
import { TOP_RATING } from './tables';

/** What rallies, Leadership and the auras' prerequisites need of a character sheet. */
export const characterSheetSchema = z.object({
  alignment: z.enum(ALIGNMENTS),
  kin: z.enum(KINS),
  size: z.enum(CREATURE_SIZES),
  charisma: bonusField,
  baseAttack: bonusField,
  leaderFeats: whole(0, 99),
  talents: z.array(z.enum(TALENT_IDS)).max(TALENT_IDS.length),
});
export type CharacterSheet = z.infer<typeof characterSheetSchema>;

export const MAX_MEDALS = 100;

/** A commander's second block. */
export const rankSchema = z.object({
  id: idOf('rank'),
  commander: idOf('commander'),
  rating: whole(0, TOP_RATING),
  points: whole(0, 1_000_000),
  medals: z.array(z.object({ name: nameField, day: dayField })).max(MAX_MEDALS),
  aura: z.enum(AURA_IDS).nullable(),
  /** A promotion allows one change of aura. */
  maySwap: z.boolean(),
  sheet: characterSheetSchema,
});
export type Rank = Omit<z.infer<typeof rankSchema>, 'id'>;

export const rankNamesSchema = z.object({
  id: idOf('rankNames'),
  polity: idOf('polity'),
  names: z.array(nameField).length(TOP_RATING + 1),
});
