import type { Hex } from '@warledger/shared/1-core/hexes/hex';
import type { Point } from '@warledger/shared/1-core/hexes/plane';
import type { TableView } from '@warledger/shared/5-papers/reports/table-view';
import type { Shot } from '../map/shot';

/** The `map` page is a list of sightings in a war that has no map. */
export type TablePage = 'battle' | 'armies' | 'map' | 'blank';

/** How the GM has aimed the display's map. */
export interface Aim {
  /** Null to show all that the players know. */
  shot: Shot | null;
  pointed: Hex | null;
}

/** All that the display is drawn from. The GM's miniature is drawn from the same. */
export interface TablePicture {
  /** Null while no campaign is open. */
  view: TableView | null;
  page: TablePage;
  /** The time at which the GM's tab read the campaign. */
  asOf: number;
}

export const NO_PICTURE: TablePicture = { view: null, page: 'blank', asOf: 0 };
export const NO_AIM: Aim = { shot: null, pointed: null };

/** The display is laid out on a sheet of at least this size, which is then scaled to its window. */
export const SHEET = { x: 1280, y: 720 };
/** The map's lettering is made for a laptop, and must be read across a room. */
export const MAP_ENLARGED = 1.35;
/** What the heading, the margins and the sightings take from the map. */
const ROUND_THE_MAP = { x: 400, y: 104 };

export function sheetFor(window: Point): Point & { scale: number } {
  const scale = Math.min(window.x / SHEET.x, window.y / SHEET.y);
  return { x: window.x / scale, y: window.y / scale, scale };
}

/** The size of the display's map, in its own pixels. */
export function mapRoomFor(window: Point): Point {
  const { x, y } = sheetFor(window);
  return { x: (x - ROUND_THE_MAP.x) / MAP_ENLARGED, y: (y - ROUND_THE_MAP.y) / MAP_ENLARGED };
}
