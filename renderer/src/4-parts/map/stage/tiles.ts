import type { MapView } from '@warledger/shared/5-papers/map/map-view';
import { deepEqual } from 'fast-equals';
import {
  type Box,
  boxOfMap,
  common,
  gap,
  grown,
  middleOf,
  overlaps,
  type Pen,
  rounded,
  scaled,
  sizeOf,
} from '../geometry';
import type { Style } from '../ground/engrave';
import { hireEngraver, tileOrderFor } from '../ground/engraver';
import type { Pyramid } from '../image/pieces';
import { changedCentres, isSameSheet } from './changes';
import { TILE_SIDE, type Tile, TileSet } from './tile-set';

interface TileContent {
  view: MapView;
  pyramid: Pyramid | null;
  style: Style;
}

/** Two, so that the worker has the next order in hand, and little is wasted when the camera moves on. */
const ORDERS_AT_ONCE = 2;
const MOST_SHEETS = 3;
/** The longer side of the whole map's tile set, in the canvas's pixels. */
const OVERVIEW_SIDE = 768;
/** A set that is this much finer than is wanted has too many tiles to stand in. */
const TOO_FINE = 4;
/** A change to more hexes than this is taken to touch every tile. */
const MANY_HEXES = 1500;

/**
 * The ground, in tiles that a worker draws. Until one comes, its place is filled from a set of another zoom, or from
 * the overview, which holds the whole map.
 */
export class Tiles {
  /** Started with the first tile, which waits until any image has been cut. */
  private engraver?: ReturnType<typeof hireEngraver>;
  private content?: TileContent;
  /** The one in use comes first. */
  private tileSets: TileSet[] = [];
  private overview?: TileSet;
  private wanted: [TileSet, Tile][] = [];
  private inHand = 0;

  constructor(
    private readonly onDrawn: () => void,
    private readonly onFault: (message: string) => void,
  ) {}

  /** Whether all that was last asked for has been drawn. */
  get isWhole(): boolean {
    return this.inHand === 0 && this.wanted.length === 0;
  }

  show(content: TileContent): void {
    const before = this.content;
    this.content = content;
    const { view, pyramid, style } = content;
    if (!before || !isSameSheet(before.view, view) || before.style.density !== style.density) {
      this.clear();
      this.overview = new TileSet(OVERVIEW_SIDE / style.density / Math.max(...sizeOf(boxOfMap(view))), style.density);
      return;
    }
    const changed = before.pyramid === pyramid && deepEqual(before.style, style) && changedCentres(before.view, view);
    for (const tileSet of this.everyTileSet()) {
      const touched = changed && changed.length < MANY_HEXES ? tileSet.touchedBy(changed) : tileSet.all();
      // Those in sight stay until they are replaced, so that nothing flickers under the brush.
      if (tileSet === this.tileSets[0] || tileSet === this.overview) for (const tile of touched) tile.ordered = false;
      else tileSet.drop(touched);
    }
  }

  /** Orders what a box of the plane lacks. At rest, it also orders what lies just outside, and the overview. */
  want(window: Box, zoom: number, atRest: boolean): void {
    if (!this.content || !this.overview) return;
    const { view, style } = this.content;
    const tileSet = this.tileSets.find((each) => each.zoom === zoom) ?? new TileSet(zoom, style.density);
    this.tileSets = [tileSet, ...this.tileSets.filter((each) => each !== tileSet)];
    for (const old of this.tileSets.splice(MOST_SHEETS)) old.drop(old.all());

    const [map, side] = [boxOfMap(view), TILE_SIDE / tileSet.scale];
    const kept = scaled(grown(window, 1.5 * side), tileSet.scale);
    tileSet.drop(tileSet.all().filter(({ pixels }) => !overlaps(pixels, kept)));
    const middle = middleOf(scaled(window, tileSet.scale));
    const from = (source: TileSet, box: Box): [TileSet, Tile][] =>
      source
        .tilesIn(common(box, map))
        .filter(({ ordered }) => !ordered)
        .sort((a, b) => gap(middleOf(a.pixels), middle) - gap(middleOf(b.pixels), middle))
        .map((tile) => [source, tile]);
    this.wanted = from(tileSet, window);
    if (atRest) this.wanted.push(...from(this.overview, map), ...from(tileSet, grown(window, side / 2)));
    this.order();
  }

  /** Draws a box of the plane, with `scale` of the pen's pixels to a unit. */
  draw(pen: Pen, window: Box, scale: number): void {
    if (!this.content) return;
    const usable = this.everyTileSet().filter((tileSet) => tileSet.scale <= TOO_FINE * scale);
    const fillFrom = ([tileSet, ...others]: TileSet[], box: Box): void => {
      if (!tileSet) return;
      for (const { pixels, bitmap } of tileSet.tilesIn(box)) {
        const part = common(box, scaled(pixels, 1 / tileSet.scale));
        if (!bitmap) {
          fillFrom(others, part);
          continue;
        }
        const to = rounded(scaled(part, scale));
        const from = scaled(to, tileSet.scale / scale);
        const source = common(from, pixels);
        pen.drawImage(
          bitmap,
          source.left - pixels.left,
          source.top - pixels.top,
          ...sizeOf(source),
          to.left,
          to.top,
          ...sizeOf(to),
        );
      }
    };
    fillFrom(usable, common(window, boxOfMap(this.content.view)));
  }

  close(): void {
    this.clear();
    this.content = undefined;
    this.engraver?.close();
  }

  private order(): void {
    while (this.content && this.inHand < ORDERS_AT_ONCE) {
      const [tileSet, tile] = this.wanted.shift() ?? [];
      if (!tileSet || !tile) return;
      if (!tile.ordered) void this.fetch(this.content, tileSet, tile);
    }
  }

  private async fetch({ view, pyramid, style }: TileContent, tileSet: TileSet, tile: Tile): Promise<void> {
    tile.ordered = true;
    this.inHand++;
    this.engraver ??= hireEngraver();
    try {
      const bitmap = await this.engraver.run(tileOrderFor(view, pyramid, style, tileSet.zoom, tile.pixels));
      (tileSet.has(tile) ? tile.bitmap : bitmap)?.close();
      if (tileSet.has(tile)) tile.bitmap = bitmap;
    } catch (error) {
      if (this.content) this.onFault((error as Error).message);
    }
    this.inHand--;
    this.order();
    if (this.content) this.onDrawn();
  }

  private everyTileSet(): TileSet[] {
    return this.overview ? [...this.tileSets, this.overview] : this.tileSets;
  }

  private clear(): void {
    for (const tileSet of this.everyTileSet()) tileSet.drop(tileSet.all());
    this.tileSets = [];
    this.wanted = [];
  }
}
