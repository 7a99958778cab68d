import { z } from 'zod';
import { refuse } from '../../1-core/values/result';
import { action } from '../campaign/action';
import { ruleSetOf } from '../campaign/rule-set';
import { requireGround, storeGround } from '../map/chunks';
import { blankGround } from '../map/ground';
import { mapImageSchema, mapOf, mapSchema, requireMap } from '../map/records';
import { followMap } from '../marches/follow-map';
import { countClaims } from './claims';
import { alterMap } from './consequences';
import { generateGround } from './generate/generate';
import { recipeSchema } from './generate/recipe';
import { groundLosses, shiftedGround } from './refit/ground';
import { shiftExplored } from './refit/move-knowledge';
import { moveRecords } from './refit/move-records';
import { resettle, STRAY_FATES } from './refit/resettle';
import { shiftByNumber, shiftByPicture } from './refit/shift';

const { grid: gridField, milesPerHex: milesField } = mapSchema.shape;
const layoutSchema = z.object({
  grid: gridField,
  milesPerHex: milesField.optional(),
  image: mapImageSchema.optional(),
});

export const mapActions = {
  /** Blank hexes, unless it is given an image or a recipe for terrain. */
  'map.create': action(layoutSchema.extend({ recipe: recipeSchema.optional() }), (war, { grid, recipe, ...input }) => {
    if (mapOf(war)) refuse('This campaign already has a map. Remove it before making another');
    war.add('map', { grid, milesPerHex: input.milesPerHex ?? ruleSetOf(war).milesPerHex, image: input.image ?? null });
    storeGround(war, recipe ? generateGround(grid, recipe) : blankGround(grid));
    return { label: 'Make a map', value: [] as string[] };
  }),

  /** Gives the map another grid, and perhaps another image or another fit on the same one. */
  'map.refit': action(
    layoutSchema.extend({
      /** Whether what is on the map keeps its hex's number, or its spot on the image. */
      keep: z.enum(['numbers', 'picture']).default('numbers'),
      /** What becomes of places and units that the new grid leaves out. */
      strays: z.enum(STRAY_FATES).default('nearest'),
    }),
    (war, { grid, image, keep, strays, ...input }) => {
      const [map, old] = [requireMap(war), requireGround(war)];
      const shift =
        keep === 'picture' && map.image && image
          ? shiftByPicture({ grid: map.grid, image: map.image }, { grid, image })
          : shiftByNumber(map.grid, grid);
      const ground = shiftedGround(old, shift);
      const { destination, moves } = resettle(war, [old, ground], shift, strays);
      const isNewImage = image && image.attachment !== map.image?.attachment;
      return alterMap(war, isNewImage ? 'Change the map’s image' : 'Refit the map’s grid', () => {
        const losses = [...moveRecords(war, destination, shift.forth), ...groundLosses(war, old, { ground, shift })];
        war.patch(map.id, { grid, image: image ?? map.image, milesPerHex: input.milesPerHex ?? map.milesPerHex });
        storeGround(war, ground);
        shiftExplored(war, shift);
        return [...moves, ...losses, ...followMap(war)];
      });
    },
  ),

  'map.setScale': action(z.object({ milesPerHex: milesField }), (war, fields) =>
    alterMap(war, 'Set the map’s scale', () => {
      war.patch(requireMap(war).id, fields);
      return [];
    }),
  ),

  /** The map is then drawn from its terrain. */
  'map.removeImage': action(z.object({}), (war) => {
    const { id, image } = requireMap(war);
    if (!image) refuse('The map has no image');
    war.patch(id, { image: null });
    return 'Remove the map’s image';
  }),

  'map.remove': action(z.object({}), (war) => {
    const [map, ground] = [requireMap(war), requireGround(war)];
    return alterMap(war, 'Remove the map', () => {
      countClaims(war);
      const nowhere = (): null => null;
      const losses = [...moveRecords(war, nowhere, nowhere), ...groundLosses(war, ground)];
      shiftExplored(war, null);
      for (const { id } of [map, ...war.all('chunk')]) war.remove(id);
      return [...losses, ...(map.image ? ['The image, and the fit of its grid, would be lost.'] : [])];
    });
  }),
};
