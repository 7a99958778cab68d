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
import { hireEngraver, orderFor } from '../ground/engraver';
import type { Pyramid } from '../image/pieces';
import { changesBetween, isSameSheet } from './changes';
import { Sheet, TILE_SIDE, type Tile } from './sheet';

export interface Subject {
  view: MapView;
  pyramid: Pyramid | null;
  style: Style;
}

/** Two, so that the worker has the next order in hand, and little is wasted when the camera moves on. */
const ORDERS_AT_ONCE = 2;
const MOST_SHEETS = 3;
/** The longer side of the whole map's sheet, in the canvas's pixels. */
const OVERVIEW_SIDE = 768;
/** A sheet that is this much finer than is wanted has too many tiles to stand in. */
const TOO_FINE = 4;
/** A change to more hexes than this is taken to touch every tile. */
const MANY_HEXES = 1500;

/**
 * The ground, in tiles that a worker draws. Until one comes, its place is filled from a sheet of another zoom, or from
 * the overview, which holds the whole map.
 */
export class Tiles {
  private readonly engraver = hireEngraver();
  private subject?: Subject;
  /** The one in use comes first. */
  private sheets: Sheet[] = [];
  private overview?: Sheet;
  private wanted: [Sheet, Tile][] = [];
  private inHand = 0;

  constructor(
    private readonly onDrawn: () => void,
    private readonly onFault: (message: string) => void,
  ) {}

  /** Whether all that was last asked for has been drawn. */
  get isWhole(): boolean {
    return this.inHand === 0 && this.wanted.length === 0;
  }

  show(subject: Subject): void {
    const before = this.subject;
    this.subject = subject;
    const { view, pyramid, style } = subject;
    if (!before || !isSameSheet(before.view, view) || before.style.density !== style.density) {
      this.clear();
      this.overview = new Sheet(OVERVIEW_SIDE / style.density / Math.max(...sizeOf(boxOfMap(view))), style.density);
      return;
    }
    const changed = before.pyramid === pyramid && deepEqual(before.style, style) && changesBetween(before.view, view);
    for (const sheet of this.everySheet()) {
      const touched = changed && changed.length < MANY_HEXES ? sheet.touchedBy(changed) : sheet.all();
      // Those in sight stay until they are replaced, so that nothing flickers under the brush.
      if (sheet === this.sheets[0] || sheet === this.overview) for (const tile of touched) tile.ordered = false;
      else sheet.drop(touched);
    }
  }

  /** Orders what a box of the plane lacks. At rest, it also orders what lies just outside, and the overview. */
  want(window: Box, zoom: number, atRest: boolean): void {
    if (!this.subject || !this.overview) return;
    const { view, style } = this.subject;
    const sheet = this.sheets.find((each) => each.zoom === zoom) ?? new Sheet(zoom, style.density);
    this.sheets = [sheet, ...this.sheets.filter((each) => each !== sheet)];
    for (const old of this.sheets.splice(MOST_SHEETS)) old.drop(old.all());

    const [map, side] = [boxOfMap(view), TILE_SIDE / sheet.scale];
    const kept = scaled(grown(window, 1.5 * side), sheet.scale);
    sheet.drop(sheet.all().filter(({ pixels }) => !overlaps(pixels, kept)));
    const middle = middleOf(scaled(window, sheet.scale));
    const from = (source: Sheet, box: Box): [Sheet, Tile][] =>
      source
        .tilesIn(common(box, map))
        .filter(({ ordered }) => !ordered)
        .sort((a, b) => gap(middleOf(a.pixels), middle) - gap(middleOf(b.pixels), middle))
        .map((tile) => [source, tile]);
    this.wanted = from(sheet, window);
    if (atRest) this.wanted.push(...from(this.overview, map), ...from(sheet, grown(window, side / 2)));
    this.order();
  }

  /** Draws a box of the plane, with `scale` of the pen's pixels to a unit. */
  draw(pen: Pen, window: Box, scale: number): void {
    if (!this.subject) return;
    const usable = this.everySheet().filter((sheet) => sheet.scale <= TOO_FINE * scale);
    const fillFrom = ([sheet, ...others]: Sheet[], box: Box): void => {
      if (!sheet) return;
      for (const { pixels, bitmap } of sheet.tilesIn(box)) {
        const part = common(box, scaled(pixels, 1 / sheet.scale));
        if (!bitmap) {
          fillFrom(others, part);
          continue;
        }
        const to = rounded(scaled(part, scale));
        const from = scaled(to, sheet.scale / scale);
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
    fillFrom(usable, common(window, boxOfMap(this.subject.view)));
  }

  close(): void {
    this.clear();
    this.subject = undefined;
    this.engraver.close();
  }

  private order(): void {
    while (this.subject && this.inHand < ORDERS_AT_ONCE) {
      const [sheet, tile] = this.wanted.shift() ?? [];
      if (!sheet || !tile) return;
      if (!tile.ordered) void this.fetch(this.subject, sheet, tile);
    }
  }

  private async fetch({ view, pyramid, style }: Subject, sheet: Sheet, tile: Tile): Promise<void> {
    tile.ordered = true;
    this.inHand++;
    try {
      const bitmap = await this.engraver.run(orderFor(view, pyramid, style, sheet.zoom, tile.pixels));
      (sheet.has(tile) ? tile.bitmap : bitmap)?.close();
      if (sheet.has(tile)) tile.bitmap = bitmap;
    } catch (error) {
      if (this.subject) this.onFault((error as Error).message);
    }
    this.inHand--;
    this.order();
    if (this.subject) this.onDrawn();
  }

  private everySheet(): Sheet[] {
    return this.overview ? [...this.sheets, this.overview] : this.sheets;
  }

  private clear(): void {
    for (const sheet of this.everySheet()) sheet.drop(sheet.all());
    this.sheets = [];
    this.wanted = [];
  }
}
