import { z } from 'zod';
import { nameField, whole } from '../../../1-core/values/fields';
import { idOf } from '../../../1-core/values/ids';
import { MATERIALS } from '../siege/tables';

export const SCENE_SIDES = ['allies', 'enemies'] as const;

export const pieceIdSchema = z.union([idOf('combatant'), idOf('structure'), idOf('siegeEngine')]);
export type PieceId = z.infer<typeof pieceIdSchema>;

const offsetField = whole(-200, 200);

/** Where something stands, in squares from the one aimed at, as the shooter sees it. */
const diagramMarkSchema = z.object({ piece: pieceIdSchema, right: offsetField, beyond: offsetField });
export type DiagramMark = z.infer<typeof diagramMarkSchema>;
export const marksField = z.array(diagramMarkSchema).max(30);

/** So many squares in rows of `across`, from the near left corner. */
const squaresSchema = z.object({ right: z.int(), beyond: z.int(), across: z.int().min(1), count: z.int().min(0) });
export type Squares = z.infer<typeof squaresSchema>;

/** What the diagram draws. */
export const landingSchema = z.object({
  aimed: squaresSchema,
  covered: squaresSchema,
  pieces: z.array(z.object({ name: nameField, block: squaresSchema, struck: z.boolean() })),
});
export type Landing = z.infer<typeof landingSchema>;

/** A section of wall, a gate or the like. */
export const structureSchema = z.object({
  id: idOf('structure'),
  scene: idOf('scene'),
  name: nameField,
  material: z.enum(MATERIALS),
  hardness: whole(0, 99),
  maxHp: whole(1, 99_999),
  damage: whole(0, 99_999),
});
export type Structure = z.infer<typeof structureSchema>;
