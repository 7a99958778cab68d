import type { Point } from '@warledger/shared/1-core/hexes/plane';
import type { PolityColour } from '@warledger/shared/3-war/polity/records';
import { between, boxAround, clamp, disc, fill, gap, pathOf, stroke } from '../geometry';
import { lineInk } from '../looks';
import { write } from './lettering';
import type { Stamper } from './stamper';

/** A route or a supply line, in pixels. */
export interface DrawnLine {
  colour: PolityColour | null;
  points: Point[];
}

export interface DrawnRoute extends DrawnLine {
  /** Each point at which a day ends, with the count of days by the time that the column leaves it. */
  nights: { at: Point; day: number }[];
  waypoints: Point[];
}

/** From this zoom there is room to number the days. */
export const NUMBERED_ZOOM = 12;
const ORIGIN = { x: 0, y: 0 };

export function drawRoute(stamper: Stamper, route: DrawnRoute, zoom: number, isSeen: (point: Point) => boolean): void {
  const { pen, look } = stamper;
  const { colour, points, nights, waypoints } = route;
  const [before, goal] = points.slice(-2);
  if (!before || !goal) return;
  const [ink, width] = [lineInk(look, colour), clamp(0.75 * Math.sqrt(zoom), 1.5, 5)];
  const barb = 2.6 * width + 2;
  const neck = between(goal, before, Math.min(0.5, barb / gap(goal, before)));
  const line = curveThrough([...points.slice(0, -1), neck], isSeen);
  const head = arrowhead(before, goal, barb);
  stroke(pen, line, look.sheet, width + 3, 0.85);
  stroke(pen, head, look.sheet, 3, 0.85);
  stroke(pen, line, ink, width);
  fill(pen, head, ink);
  for (const at of waypoints.filter(isSeen)) {
    const lozenge = new Path2D(`M${at.x} ${at.y - barb}l${barb} ${barb}l${-barb} ${barb}l${-barb} ${-barb}Z`);
    fill(pen, lozenge, look.sheet);
    stroke(pen, lozenge, ink, width * 0.6);
  }
  if (zoom < NUMBERED_ZOOM / 3) return;
  for (const { at, day } of nights) {
    if (!isSeen(at)) continue;
    const text = zoom < NUMBERED_ZOOM ? '' : String(day);
    const radius = text ? 5.2 + 1.1 * text.length : 2.6;
    stamper.stamp(`night ${ink} ${text}`, at, boxAround(ORIGIN, radius + 2), (own) => {
      fill(own, disc(ORIGIN, radius), look.sheet);
      stroke(own, disc(ORIGIN, radius), ink, 1.4);
      write(own, { text, size: 10, weight: '700', face: 'sans', ink: look.lettering }, { x: 0, y: 0.3 });
    });
  }
}

/** Beads, so that it is not taken for a road or a route. */
export function drawSupplyLine({ pen, look }: Stamper, { colour, points }: DrawnLine, zoom: number): void {
  const width = clamp(0.75 * Math.sqrt(zoom), 1.6, 4.5);
  const line = curveThrough(points, () => true);
  stroke(pen, line, look.sheet, width + 2.5, 0.7);
  pen.save();
  pen.lineCap = zoom < NUMBERED_ZOOM ? 'butt' : 'round';
  pen.setLineDash(zoom < NUMBERED_ZOOM ? [width, width] : [0, 1.9 * width]);
  stroke(pen, line, lineInk(look, colour), width);
  pen.restore();
}

/** Where the curve of a route passes one of its points. */
export function passing(points: readonly Point[], index: number): Point | undefined {
  const [before, point, after] = [points[index - 1], points[index], points[index + 1]];
  return before && point && after ? between(point, between(before, after), 0.25) : point;
}

/** It rounds each corner, and leaves out the stretches that are out of view. */
function curveThrough(points: Point[], isSeen: (point: Point) => boolean): Path2D {
  const path = new Path2D();
  let joined = false;
  points.forEach((point, index) => {
    if (isSeen(point)) {
      const [from, to] = [between(points[index - 1] ?? point, point), between(point, points[index + 1] ?? point)];
      if (!joined) path.moveTo(from.x, from.y);
      path.quadraticCurveTo(point.x, point.y, to.x, to.y);
    }
    joined = isSeen(point);
  });
  return path;
}

function arrowhead(from: Point, tip: Point, length: number): Path2D {
  const angle = Math.atan2(tip.y - from.y, tip.x - from.x);
  const back = (turn: number, reach: number): Point => ({
    x: tip.x - reach * length * Math.cos(angle + turn),
    y: tip.y - reach * length * Math.sin(angle + turn),
  });
  return pathOf([[back(0, -0.2), back(0.5, 1.35), back(0, 0.9), back(-0.5, 1.35)]], true);
}
