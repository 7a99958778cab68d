import type { Grid } from '../../1-core/hexes/grid';
import { within } from '../../1-core/hexes/grid';
import { type Hex, hexIn, readHex } from '../../1-core/hexes/hex';
import { lineOf } from '../../1-core/hexes/plane';
import { idsOf } from '../../1-core/values/entry-ids';
import { TERRAINS } from '../../3-war/map/terrain';
import type { Ink } from '../../3-war/map-editing/ink';
import type { SampleStage } from './stage';

export interface Country {
  grid: Grid;
  /** Each row twice: its terrain, and then the initial of the polity that claims each hex. */
  rows: [terrain: string, borders: string][];
  initials: Record<string, string>;
  /** The initials of the lands that the players know. The rest they must go and see. */
  known: string[];
  /** Each road and river runs straight from one of its hexes to the next. */
  roads: string[];
  rivers: string[];
  places: [name: string, hex: string, polity: string | null, buildings: Record<Lowercase<string>, number>][];
}

export function hex(name: string): Hex {
  const found = readHex(name);
  if (!found) throw new Error(`The sample war has no hex ${name}`);
  return found;
}

/** Paints the country as a GM would, and pins its places. */
export function surveyCountry(
  stage: SampleStage,
  { grid, rows, initials, roads, rivers, places, known }: Country,
): void {
  const { play } = stage;
  const paint = (ink: Ink, hexes: Hex[]): void => {
    if (hexes.length > 0) play.act('map.paint', { ink, hexes });
  };
  play.act('map.create', { grid });
  for (const { id, letter } of TERRAINS) paint({ layer: 'terrain', terrain: id }, marked(rows, 0, letter));
  paint(
    { layer: 'river', laid: true },
    rivers.flatMap((river) => through(grid, river)),
  );
  for (const road of roads) paint({ layer: 'road', laid: true }, through(grid, road));
  for (const [initial, name] of Object.entries(initials)) {
    paint({ layer: 'border', polity: stage.id('polity', name) }, marked(rows, 1, initial));
  }
  for (const [name, at, holder, buildings] of places) {
    const place = play.act('place.add', { name, polity: holder ? stage.id('polity', holder) : null });
    play.act('place.pin', { place, hex: hex(at) });
    for (const building of idsOf(buildings)) {
      play.act('place.build', { place, building, count: buildings[building], free: true });
    }
  }
  const homeland = known.flatMap((initial) => marked(rows, 1, initial)).flatMap((each) => within(grid, each, 1));
  play.act('map.explore', { hexes: [...new Set(homeland)] });
}

function marked(rows: Country['rows'], layer: 0 | 1, letter: string): Hex[] {
  return rows.flatMap((layers, row) =>
    [...layers[layer]].flatMap((each, column) => (each === letter ? hexIn(column + 1, row + 1) : [])),
  );
}

function through(grid: Grid, names: string): Hex[] {
  const stops = names.split(' ').map(hex);
  return stops.flatMap((stop, place) => lineOf(grid, stops[place - 1] ?? stop, stop).slice(place > 0 ? 1 : 0));
}
