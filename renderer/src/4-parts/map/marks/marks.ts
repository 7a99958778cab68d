import { hexName } from '@warledger/shared/1-core/hexes/hex';
import type { Point } from '@warledger/shared/1-core/hexes/plane';
import type { MapView } from '@warledger/shared/5-papers/map/map-view';
import { type Box, grown, hexesIn, holds, overlaps, scaled } from '../geometry';
import { SANS } from '../looks';
import { drawCounter } from './counters';
import type { MarksLayout } from './layout';
import { letter } from './lettering';
import { drawClash, drawPlace, drawSiege, placeSize } from './places';
import { drawRoute, drawSupplyLine } from './routes';
import { drawSite } from './sites';
import { counterSize, type Stack } from './stacks';
import type { Stamper } from './stamper';

export interface StandingStack {
  stack: Stack;
  at: Point;
  selected?: boolean;
}

/** From this zoom a hex has room for its name. */
const NUMBERED_ZOOM = { screen: 32, paper: 19 };

/** All that stands on the ground, as far as it shows in `window`. Both are in pixels from the plane's origin. */
export function drawMarks(stamper: Stamper, layout: MarksLayout, standing: StandingStack[], window: Box): void {
  const { zoom } = layout;
  const [counter, symbol] = [counterSize(zoom), placeSize(zoom)];
  const near = grown(window, Math.max(2 * zoom, 2 * counter));
  const isSeen = (point: Point): boolean => holds(near, point);
  for (const { marks, at } of layout.sites) if (isSeen(at)) drawSite(stamper, marks, at, zoom);
  for (const line of layout.supplyLines) if (line.points.some(isSeen)) drawSupplyLine(stamper, line, zoom);
  for (const { colour, at, radius } of layout.sieges) if (isSeen(at)) drawSiege(stamper, colour, at, radius);
  for (const route of layout.routes) drawRoute(stamper, route, zoom, isSeen);
  for (const { place, at } of layout.places) if (isSeen(at)) drawPlace(stamper, place, at, symbol);
  for (const { lettering, at, box } of layout.labels) if (overlaps(box, window)) letter(stamper, lettering, at);
  for (const { stack, at, selected } of standing)
    if (isSeen(at)) drawCounter(stamper, stack.face, at, counter, selected);
  for (const at of layout.clashes) if (isSeen(at)) drawClash(stamper, at, counter);
}

export function drawNumbers({ pen, look }: Stamper, { ground }: MapView, zoom: number, window: Box): void {
  const onPaper = look.name === 'paper';
  if (zoom < NUMBERED_ZOOM[onPaper ? 'paper' : 'screen']) return;
  const size = onPaper ? 6 : 10;
  const above = ground.grid.top === 'flat' ? 0.866 * zoom - 0.75 * size : 0.8 * zoom - 0.8 * size;
  const names = [...hexesIn(ground.grid, scaled(window, 1 / zoom))].map(([hex, { x, y }]) => ({
    text: hexName(hex),
    x: x * zoom,
    y: y * zoom - above,
  }));
  // Hundreds come into view at once, and stamps would take too long to make.
  pen.save();
  pen.globalAlpha = onPaper ? 1 : 0.5;
  pen.fillStyle = look.sheet;
  for (const { text, x, y } of names) {
    const width = 0.55 * size * text.length;
    pen.fillRect(x - width / 2, y - 0.45 * size, width, 0.85 * size);
  }
  pen.globalAlpha = onPaper ? 1 : 0.8;
  pen.fillStyle = look.ink;
  pen.font = `500 ${size}px ${SANS}`;
  pen.textAlign = 'center';
  for (const { text, x, y } of names) pen.fillText(text, x, y + 0.3 * size);
  pen.restore();
}
