import { z } from 'zod';
import { refuse } from '../../1-core/values/result';
import { action } from '../campaign/action';
import { storeGround } from '../map/chunks';
import { blankGround } from '../map/ground';
import { mapImageSchema, mapOf, mapSchema } from '../map/records';
import { generateGround } from './generate/generate';
import { recipeSchema } from './generate/recipe';

const { grid: gridField, milesPerHex: milesField } = mapSchema.shape;

export const mapActions = {
  /** Blank hexes, unless it is given an image or a recipe for terrain. */
  'map.create': action(
    z.object({
      grid: gridField,
      milesPerHex: milesField.default(6),
      image: mapImageSchema.nullable().default(null),
      recipe: recipeSchema.optional(),
    }),
    (war, { recipe, ...fields }) => {
      if (mapOf(war)) refuse('This campaign already has a map. Remove it before making another');
      const { grid } = war.add('map', fields);
      storeGround(war, recipe ? generateGround(grid, recipe) : blankGround(grid));
      return 'Make a map';
    },
  ),
};
