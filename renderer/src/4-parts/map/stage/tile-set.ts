import type { Point } from '@warledger/shared/1-core/hexes/plane';
import { type Box, boxAround, scaled } from '../geometry';
import { reachAt } from '../ground/plate';

/** In the canvas's pixels. */
export const TILE_SIDE = 256;

export interface Tile {
  /** In the canvas's pixels, from the plane's origin. */
  pixels: Box;
  bitmap?: ImageBitmap;
  /** Whether it has been ordered since the ground under it last changed. */
  ordered: boolean;
}

/** The tiles of the map at one zoom. */
export class TileSet {
  private readonly tiles = new Map<string, Tile>();
  /** The canvas's pixels in a unit of the plane. */
  readonly scale: number;

  constructor(
    readonly zoom: number,
    density: number,
  ) {
    this.scale = zoom * density;
  }

  /** The tiles that show some of a box of the plane, whether or not they have been drawn. */
  tilesIn(box: Box): Tile[] {
    return this.placesIn(box).map(([column, row]) => {
      const [left, top] = [column * TILE_SIDE, row * TILE_SIDE];
      const tile = this.tiles.get(`${column} ${row}`) ?? {
        pixels: { left, top, right: left + TILE_SIDE, bottom: top + TILE_SIDE },
        ordered: false,
      };
      this.tiles.set(`${column} ${row}`, tile);
      return tile;
    });
  }

  /** The tiles on which a change to these hexes would show. */
  touchedBy(centres: readonly Point[]): Set<Tile> {
    const reach = reachAt(this.zoom);
    const places = centres.flatMap((centre) => this.placesIn(boxAround(centre, reach)));
    return new Set(places.flatMap(([column, row]) => this.tiles.get(`${column} ${row}`) ?? []));
  }

  all(): Tile[] {
    return [...this.tiles.values()];
  }

  has(tile: Tile): boolean {
    return this.tiles.get(keyOf(tile.pixels)) === tile;
  }

  drop(tiles: Iterable<Tile>): void {
    for (const { pixels, bitmap } of tiles) {
      bitmap?.close();
      this.tiles.delete(keyOf(pixels));
    }
  }

  private placesIn(box: Box): [column: number, row: number][] {
    const { left, top, right, bottom } = scaled(box, this.scale / TILE_SIDE);
    const places: [number, number][] = [];
    for (let row = Math.floor(top + SLIVER); row < bottom - SLIVER; row++) {
      for (let column = Math.floor(left + SLIVER); column < right - SLIVER; column++) places.push([column, row]);
    }
    return places;
  }
}

/** Less of a tile than this is an error of rounding. */
const SLIVER = 1e-6;

function keyOf({ left, top }: Box): string {
  return `${left / TILE_SIDE} ${top / TILE_SIDE}`;
}
