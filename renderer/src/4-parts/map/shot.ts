import { hexOfCell } from '@warledger/shared/1-core/hexes/grid';
import { centreOf, type Point } from '@warledger/shared/1-core/hexes/plane';
import { type MapView, UNKNOWN } from '@warledger/shared/5-papers/map/map-view';
import { boxAround, boxOfAll, boxOfMap, common, middleOf, sizeOf } from './geometry';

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
  return { middle: middleOf(box), zoom: Math.min(CLOSEST, room.x / across, room.y / down) };
}
