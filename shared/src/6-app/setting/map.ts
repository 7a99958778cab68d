import { z } from 'zod';
import { cellOf, gridSchema, hexOfCell, MOST_ACROSS } from '../../1-core/hexes/grid';
import { hexName } from '../../1-core/hexes/hex';
import { listed } from '../../1-core/text/format';
import { refuse } from '../../1-core/values/result';
import type { War } from '../../3-war/campaign/war';
import { editGround, groundOf } from '../../3-war/map/chunks';
import { type Ground, setRoad, terrainAt } from '../../3-war/map/ground';
import { mapOf, mapSchema } from '../../3-war/map/records';
import { TERRAIN_CODE, TERRAINS } from '../../3-war/map/terrain';
import { paint } from '../../3-war/map-editing/ink';
import { list, object, text } from '../../5-papers/json/fields';
import { oneOf } from '../../5-papers/json/read-json';
import { unlessEmpty, type WrittenSpot, writtenHexes } from './fields';
import { type Attach, attachImage, imageField, writeImage } from './image';
import { roadChains } from './roads';
import type { SettingSetup } from './setup';

/** Spaces between a row's letters are passed over, so that it can be laid out for the eye. */
const row = z
  .string({ error: 'Write each row as letters, in quotes' })
  .transform((letters) => letters.replace(/\s/g, ''));

export const mapField = object({
  top: text.default('flat'),
  offset: text.default('even'),
  milesPerHex: mapSchema.shape.milesPerHex.optional(),
  rows: list(row, 'rows', MOST_ACROSS),
  roads: list(writtenHexes, 'roads', 3 * MOST_ACROSS ** 2).default([]),
  rivers: writtenHexes.default([]),
  image: imageField.optional(),
});

export function layOutMap(setup: SettingSetup, given: z.output<typeof mapField>, attach: Attach): void {
  const { top, offset } = gridSchema.shape;
  const grid = {
    top: oneOf(top.options, given.top, 'a kind of hex top', 'map.top'),
    offset: oneOf(offset.options, given.offset, 'an offset', 'map.offset'),
    columns: widthOf(given.rows),
    rows: given.rows.length,
  };
  const terrain = given.rows.flatMap((letters, row) => terrainOf(letters, `map.rows.${row}`));
  const image = given.image && attachImage(given.image, grid, attach);
  setup.act('map.create', { grid, milesPerHex: given.milesPerHex, image }, 'map');
  const rivers = given.rivers.map((hex, place) => setup.hex(hex, `map.rivers.${place}`));
  setup.arrange('map', (war) =>
    editGround(war, (ground) => {
      ground.terrain.set(terrain);
      // Plains are what a blank hex is, so a proposal from an image's colours may still fill them in.
      ground.painted.set(terrain.map((code) => Number(code !== TERRAIN_CODE.plains)));
      paint(ground, { layer: 'river', laid: true }, rivers);
      for (const [place, road] of given.roads.entries()) layRoad(setup, ground, road, `map.roads.${place}`);
    }),
  );
}

function widthOf(rows: readonly string[]): number {
  const width = rows[0]?.length || refuse('Give at least one row, with a terrain letter for each column', 'map.rows');
  if (width > MOST_ACROSS) refuse(`A map can be ${MOST_ACROSS} columns wide at most`, 'map.rows.0');
  for (const [row, { length }] of rows.entries()) {
    if (length !== width) refuse(`Row ${row + 1} has ${length} letters, and the first has ${width}`, `map.rows.${row}`);
  }
  return width;
}

function terrainOf(letters: string, at: string): number[] {
  return [...letters].map((letter, column) => {
    const terrain = TERRAINS.find((each) => each.letter === letter.toLowerCase());
    if (terrain) return TERRAIN_CODE[terrain.id];
    const known = TERRAINS.map((each) => `${each.letter} (${each.id})`);
    return refuse(`“${letter}” in column ${column + 1} is not a terrain. Use ${listed(known, 'or')}`, at);
  });
}

function layRoad(setup: SettingSetup, ground: Ground, road: readonly WrittenSpot[], at: string): void {
  const chain = road.map((hex, place) => setup.hex(hex, `${at}.${place}`));
  for (const [place, hex] of chain.entries()) {
    const last = chain[place - 1];
    if (terrainAt(ground, hex) === 'water') refuse(`${hexName(hex)} is water, which no road crosses`, `${at}.${place}`);
    if (last && !setRoad(ground, last, hex, true)) {
      refuse(`${hexName(hex)} is not beside ${hexName(last)}, and a road is a chain of neighbours`, `${at}.${place}`);
    }
  }
}

export function writeMap(war: War, imageBytes?: Uint8Array): z.input<typeof mapField> | undefined {
  const [map, ground] = [mapOf(war), groundOf(war)];
  if (!map || !ground) return undefined;
  const { grid, milesPerHex, image } = map;
  const letters = Array.from(ground.terrain, (code) => TERRAINS[code]?.letter).join('');
  const all = Array.from(ground.rivers.keys(), (cell) => hexOfCell(grid, cell));
  return {
    top: grid.top,
    offset: grid.offset,
    milesPerHex,
    rows: Array.from({ length: grid.rows }, (_, row) => letters.slice(row * grid.columns, (row + 1) * grid.columns)),
    roads: unlessEmpty(roadChains(ground).map((chain) => chain.map(hexName))),
    rivers: unlessEmpty(all.filter((hex) => ground.rivers[cellOf(grid, hex)]).map(hexName)),
    image: image && imageBytes ? writeImage(image, imageBytes) : undefined,
  };
}
