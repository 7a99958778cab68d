import { z } from 'zod';
import { gridSchema } from '../../1-core/hexes/grid';
import { hexField } from '../../1-core/hexes/hex';
import { nameField } from '../../1-core/values/fields';
import type { Id } from '../../1-core/values/ids';
import type { War } from '../../3-war/campaign/war';
import { blankGround } from '../../3-war/map/ground';
import { mapImageSchema, mapOf } from '../../3-war/map/records';
import { POLITY_COLOURS } from '../../3-war/polity/records';
import { COUNTER_KINDS, type MapView, PLACE_KINDS } from '../map/map-view';
import { playersMapView } from '../map/players-map-view';
import { SITE_MARKS } from '../map/site-views';

/** The ids in a players' view are made for it, and name no record. */
const aliasField = <K extends string>(): z.ZodType<Id<K>> => z.string() as unknown as z.ZodType<Id<K>>;
const keyField = <Key extends string>(table: Record<Key, string>): z.ZodType<Key> =>
  z.enum(Object.keys(table) as Key[]);
const colourField = z.enum(POLITY_COLOURS).nullable();
const hexesField = z.array(hexField);
/** A layer of the ground, as each value and the number of cells in a row that have it. */
const runsField = z.array(z.tuple([z.int().min(0), z.int().min(1)]));
type Runs = z.infer<typeof runsField>;

/** The players' map of one day, in a form that can be stored. */
export const keptMapSchema = z.object({
  ground: z.object({
    grid: gridSchema,
    terrain: runsField,
    rivers: runsField,
    roads: runsField,
    holders: runsField,
    polities: z.array(aliasField<'polity'>()),
  }),
  milesPerHex: z.number().positive(),
  /** The GM's whole image, whose explored part is cut out each time that it is drawn. */
  uncut: mapImageSchema.nullable(),
  polities: z.array(z.object({ id: aliasField<'polity'>(), name: nameField, colour: z.enum(POLITY_COLOURS) })),
  places: z.array(
    z.object({
      id: aliasField<'place'>(),
      hex: hexField,
      name: nameField,
      kind: keyField(PLACE_KINDS),
      colour: colourField,
    }),
  ),
  sites: z.array(z.object({ hex: hexField, marks: z.array(z.enum(SITE_MARKS)) })).optional(),
  counters: z.array(
    z.object({
      id: z.string(),
      hex: hexField,
      polity: aliasField<'polity'>().nullable(),
      kind: keyField(COUNTER_KINDS),
      wounds: z.object({ hp: z.number(), maxHp: z.number() }).nullable(),
      routed: z.boolean().optional(),
      cutOff: z.boolean().optional(),
      seen: z.string().optional(),
    }),
  ),
  routes: z.array(
    z.object({
      counters: z.array(z.string()),
      colour: colourField,
      hexes: hexesField,
      nights: z.array(z.int()),
      waypoints: hexesField,
    }),
  ),
  sieges: z.array(z.object({ hex: hexField, colour: colourField })),
  clashes: hexesField,
});
export type KeptMap = z.infer<typeof keptMapSchema>;

/** Undefined if there is no map, or the players know nothing of it. */
export function keepMap(war: War): KeptMap | undefined {
  const view = playersMapView(war);
  if (!view || !war.all('explored').some(({ hexes }) => hexes)) return undefined;
  const { milesPerHex, polities, places, sites, counters, routes, sieges, clashes } = view;
  const { grid, terrain, rivers, roads, holders } = view.ground;
  const layers = { terrain: runsOf(terrain), rivers: runsOf(rivers), roads: runsOf(roads), holders: runsOf(holders) };
  const ground = { grid, ...layers, polities: view.ground.polities };
  return {
    ground,
    milesPerHex,
    uncut: mapOf(war)?.image ?? null,
    polities,
    places,
    sites,
    counters,
    routes,
    sieges,
    clashes,
  };
}

export function viewOfKept(kept: KeptMap): MapView {
  const { milesPerHex, polities, places, sites = [], counters, routes, sieges, clashes } = kept;
  const ground = { ...blankGround(kept.ground.grid), polities: kept.ground.polities };
  for (const layer of ['terrain', 'rivers', 'roads', 'holders'] as const) {
    let cell = 0;
    for (const [value, length] of kept.ground[layer]) {
      ground[layer].fill(value, cell, cell + length);
      cell += length;
    }
  }
  return {
    ground,
    milesPerHex,
    image: null,
    polities,
    places,
    sites,
    counters,
    routes,
    supplyLines: [],
    sieges,
    clashes,
  };
}

function runsOf(layer: Iterable<number>): Runs {
  const runs: Runs = [];
  for (const value of layer) {
    const last = runs.at(-1);
    if (last?.[0] === value) last[1]++;
    else runs.push([value, 1]);
  }
  return runs;
}
