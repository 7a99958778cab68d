import { hexOfCell } from '@warledger/shared/1-core/hexes/grid';
import { centreOf, type Point } from '@warledger/shared/1-core/hexes/plane';
import { type MapView, UNKNOWN } from '@warledger/shared/5-papers/map/map-view';
import { boxAround, boxOfAll, boxOfMap, clamp, common, middleOf, sizeOf } from './geometry';

/** Where a camera looks. The zoom is the pixels in one unit of the plane. */
export interface Shot {
  middle: Point;
  zoom: number;
}

const CLOSEST = 44;
/** Left round each hex, in the plane's units. */
const ELBOW_ROOM = 2;

/** All that a view knows of, as large as fits a room of so many pixels. */
export function shotOfKnown(view: MapView, room: Point): Shot {
  const { grid, terrain } = view.ground;
  const explored = [...terrain.keys()].filter((cell) => terrain[cell] !== UNKNOWN).map((cell) => hexOfCell(grid, cell));
  const [first, ...rest] = [...explored, ...view.counters.map(({ hex }) => hex)].map((hex) =>
    boxAround(centreOf(grid, hex), ELBOW_ROOM),
  );
  const whole = boxOfMap(view);
  const box = first
    ? common(
        whole,
        rest.reduce((all, each) => boxOfAll([all, each]), first),
      )
    : whole;
  const [across, down] = sizeOf(box);
  const zoom = Math.min(CLOSEST, room.x / across, room.y / down);
  const { x, y } = middleOf(box);
  const middle = {
    x: keptWithin(x, room.x / zoom, whole.left, whole.right),
    y: keptWithin(y, room.y / zoom, whole.top, whole.bottom),
  };
  return { middle, zoom };
}

/** Moves the middle of a span so that it runs off neither end of the map, or off both alike if it must. */
function keptWithin(middle: number, span: number, from: number, to: number): number {
  return span >= to - from ? (from + to) / 2 : clamp(middle, from + span / 2, to - span / 2);
}
