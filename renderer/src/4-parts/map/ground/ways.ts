import type { Point } from '@warledger/shared/1-core/hexes/plane';
import { between, fill, gap, pathOf, sizeOf, stroke } from '../geometry';
import type { Courses, DrawnCourse } from './courses';
import { boldnessAt, hairline, type Plate } from './plate';

/** Closer than this, a road is dashed and has its bridges. */
const CLOSE_ZOOM = 13;
const RIVER_WIDTH = 0.13;
const BRIDGE = 'M-1.3 -1L-.85 -.55H.85L1.3 -1M-1.3 1L-.85 .55H.85L1.3 1';

/** `sea` hides the banks where a river runs out into it. */
export function drawRivers(plate: Plate, rivers: Courses, sea?: Path2D): void {
  const { pen, look, box, zoom } = plate;
  const width = Math.max(RIVER_WIDTH, 1.1 / zoom);
  const courses = [...rivers.values()].flat();
  const coat = (ink: string, extra: number): void => {
    const even = courses.flatMap(({ points, end }) => (end ? [] : [points]));
    stroke(pen, pathOf(even), ink, width + extra);
    for (const { points, end } of courses) {
      if (!end) continue;
      points.slice(1).forEach((point, piece) => {
        const share = (piece + 1) / points.length;
        const swell = end === 'source' ? 1 - share : 1 + (sea ? 2.2 * share : 0);
        stroke(pen, pathOf([[points[piece] ?? point, point]]), ink, width * swell + extra);
      });
    }
  };
  pen.save();
  if (sea) {
    const land = new Path2D(sea);
    land.rect(box.left, box.top, ...sizeOf(box));
    pen.clip(land, 'evenodd');
  }
  if (zoom < CLOSE_ZOOM / 2) coat(look.waterInk, 0);
  else {
    coat(look.waterInk, 2 * hairline(plate));
    coat(look.river, 0);
  }
  pen.restore();
}

export function drawRoads(plate: Plate, roads: Courses, rivers: Courses): void {
  const { pen, look, zoom } = plate;
  const hair = hairline(plate);
  const courses = [...roads.values()].flat();
  const path = pathOf(courses.map(({ points }) => points));
  if (zoom < CLOSE_ZOOM) {
    stroke(pen, path, look.sheet, 4 * hair, 0.6 / boldnessAt(zoom));
    stroke(pen, path, look.road, 1.8 * hair);
    return;
  }
  stroke(pen, path, look.sheet, 5.5 * hair, look.name === 'paper' ? 1 : 0.6);
  for (const [cell, stretches] of roads) {
    const crossing = crossingOf(stretches, rivers.get(cell) ?? []);
    if (crossing) drawBridge(plate, ...crossing);
  }
  pen.save();
  pen.lineCap = 'butt';
  for (const { points } of courses) {
    // Each stretch holds a whole number of dashes, so they run evenly from hex to hex and from tile to tile.
    const length = points.reduce((sum, point, index) => sum + gap(point, points[index - 1] ?? point), 0);
    const period = length / Math.max(1, Math.round(length / (11 * hair)));
    pen.setLineDash([period * 0.68, period * 0.32]);
    pen.lineDashOffset = period * 0.34;
    stroke(pen, pathOf([points]), look.road, 2.2 * hair);
  }
  pen.restore();
}

function drawBridge(plate: Plate, at: Point, angle: number): void {
  const { pen, look } = plate;
  const size = Math.max(0.17, 6 * hairline(plate));
  pen.save();
  pen.translate(at.x, at.y);
  pen.rotate(angle);
  pen.scale(size, size);
  fill(pen, new Path2D('M-1 -.55H1V.55H-1Z'), look.lit);
  stroke(pen, new Path2D(BRIDGE), look.ink, (1.5 * hairline(plate)) / size);
  pen.restore();
}

/** Where a road first crosses a river, and its heading there. */
function crossingOf(roads: DrawnCourse[], rivers: DrawnCourse[]): [Point, number] | null {
  const sideOf = ([from, to]: [Point, Point], point: Point): number =>
    (to.x - from.x) * (point.y - from.y) - (to.y - from.y) * (point.x - from.x);
  for (const river of piecesOf(rivers)) {
    for (const road of piecesOf(roads)) {
      const [before, after] = [sideOf(river, road[0]), sideOf(river, road[1])];
      if (before * after >= 0 || sideOf(road, river[0]) * sideOf(road, river[1]) >= 0) continue;
      const heading = Math.atan2(road[1].y - road[0].y, road[1].x - road[0].x);
      return [between(...road, before / (before - after)), heading];
    }
  }
  return null;
}

function piecesOf(courses: DrawnCourse[]): [Point, Point][] {
  return courses.flatMap(({ points }) =>
    points.slice(1).map((point, index): [Point, Point] => [points[index] ?? point, point]),
  );
}
