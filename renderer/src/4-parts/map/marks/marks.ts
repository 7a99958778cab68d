import { hexName } from '@warledger/shared/1-core/hexes/hex';
import type { Point } from '@warledger/shared/1-core/hexes/plane';
import type { MapView } from '@warledger/shared/5-papers/map/map-view';
import { type Box, boxAround, grown, hexesIn, holds, overlaps, scaled } from '../geometry';
import { drawCounter } from './counters';
import type { Layout } from './layout';
import { letter, write } from './lettering';
import { drawClash, drawPlace, drawSiege, placeSize } from './places';
import type { Press } from './press';
import { drawRoute, drawSupplyLine } from './routes';
import { counterSize, type Stack } from './stacks';

export interface Standing {
  stack: Stack;
  at: Point;
  selected?: boolean;
}

/** From this zoom a hex has room for its name. */
const NUMBERED_ZOOM = { screen: 32, paper: 19 };

/** All that stands on the ground, as far as it shows in `window`. Both are in pixels from the plane's origin. */
export function drawMarks(press: Press, layout: Layout, standing: Standing[], window: Box): void {
  const { zoom } = layout;
  const [counter, symbol] = [counterSize(zoom), placeSize(zoom)];
  const near = grown(window, Math.max(2 * zoom, 2 * counter));
  const isSeen = (point: Point): boolean => holds(near, point);
  for (const line of layout.supplyLines) if (line.points.some(isSeen)) drawSupplyLine(press, line, zoom);
  for (const { colour, at, radius } of layout.sieges) if (isSeen(at)) drawSiege(press, colour, at, radius);
  for (const route of layout.routes) drawRoute(press, route, zoom, isSeen);
  for (const { place, at } of layout.places) if (isSeen(at)) drawPlace(press, place, at, symbol);
  for (const { lettering, at, box } of layout.labels) if (overlaps(box, window)) letter(press, lettering, at);
  for (const { stack, at, selected } of standing) if (isSeen(at)) drawCounter(press, stack.face, at, counter, selected);
  for (const at of layout.clashes) if (isSeen(at)) drawClash(press, at, counter);
}

export function drawNumbers(press: Press, { ground }: MapView, zoom: number, window: Box): void {
  const { pen, look } = press;
  const onPaper = look.name === 'paper';
  if (zoom < NUMBERED_ZOOM[onPaper ? 'paper' : 'screen']) return;
  const size = onPaper ? 6 : 10;
  const above = ground.grid.top === 'flat' ? 0.866 * zoom - 0.75 * size : 0.8 * zoom - 0.8 * size;
  pen.globalAlpha = onPaper ? 1 : 0.72;
  for (const [hex, { x, y }] of hexesIn(ground.grid, scaled(window, 1 / zoom))) {
    const lettering = { text: hexName(hex), size, weight: '500', face: 'sans', ink: look.ink } as const;
    const at = { x: x * zoom, y: y * zoom - above };
    press.stamp(lettering.text, at, boxAround({ x: 0, y: 0 }, 2 * size, 0.7 * size), (own) => {
      own.fillStyle = look.sheet;
      own.globalAlpha = onPaper ? 1 : 0.6;
      own.beginPath();
      own.roundRect(
        -0.29 * size * lettering.text.length,
        -0.48 * size,
        0.58 * size * lettering.text.length,
        0.92 * size,
        3,
      );
      own.fill();
      own.globalAlpha = 1;
      write(own, lettering, { x: 0, y: 0 });
    });
  }
  pen.globalAlpha = 1;
}
