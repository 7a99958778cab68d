import { z } from 'zod';
import { hexField } from '../../1-core/hexes/hex';
import { entryIdField } from '../../1-core/values/entry-ids';
import { nameField } from '../../1-core/values/fields';
import { idOf } from '../../1-core/values/ids';
import { chunkSchema } from '../map/records';

/**
 * The hexes that the players have explored in one chunk of the map. Roads and borders can change behind their backs,
 * so those are kept as they last saw them.
 */
const exploredSchema = chunkSchema
  .pick({ corner: true, roads: true, claims: true })
  .extend({ id: idOf('explored'), hexes: chunkSchema.shape.painted });
export type Explored = z.infer<typeof exploredSchema>;

/** A place as the players last saw it. It names no record, since it outlasts one that is removed out of their sight. */
const knownPlaceSchema = z.object({
  id: idOf('knownPlace'),
  hex: hexField,
  name: nameField,
  kind: z.enum(['camp', 'town', 'walled']),
  polity: idOf('polity').nullable(),
});
export type KnownPlace = z.infer<typeof knownPlaceSchema>;

/** A hex's improvements as the players last saw them. */
const knownSiteSchema = z.object({ id: idOf('knownSite'), hex: hexField, improvements: z.array(entryIdField) });

export const exploringRecords = {
  present: { explored: exploredSchema, knownPlace: knownPlaceSchema, knownSite: knownSiteSchema },
  history: {},
};

declare module '../campaign/records' {
  interface Features {
    exploring: typeof exploringRecords;
  }
}
