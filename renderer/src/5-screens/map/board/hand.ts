import type { Grid } from '@warledger/shared/1-core/hexes/grid';
import { nearestHex, type Point } from '@warledger/shared/1-core/hexes/plane';
import type { Id } from '@warledger/shared/1-core/values/ids';
import { clamp, gap } from '../../../4-parts/map/geometry';
import type { CanvasPointer, MapDrag, MapHandle } from '../../../4-parts/map/MapCanvas';
import type { MapPointer, MapTool } from '../../../4-parts/map-tools/tool';
import { useToolState } from '../../../4-parts/map-tools/tool-state';

/** A press that moves fewer pixels than this was a click, even if it crossed into the next hex. */
const SLIP = 8;
/** How near the edge a drag pans the map, in pixels, and how many it then pans in a millisecond at most. */
const EDGE = 36;
const PAN_SPEED = 0.7;

interface Surface {
  grid: Grid;
  map: MapHandle;
  element: HTMLElement;
}

/** A counter may overhang its hex, and a press on it is still in that hex. Null off the map. */
export function toolPointer({ hex, point, counters, shift }: CanvasPointer): MapPointer | null {
  const at = counters[0]?.hex ?? hex;
  return at === null ? null : { hex: at, point, shift, units: counters.map(({ id }) => id as Id<'unit'>) };
}

/** Gives a press to a tool, as either a click or a drag. Undefined leaves it to pan the map. */
export function press(tool: MapTool, { grid, map, element }: Surface, pressed: CanvasPointer): MapDrag | undefined {
  const start = toolPointer(pressed);
  const drag = start && tool.grab?.(start);
  if (!start || !drag) return undefined;
  const from = map.pixelOf(pressed.point);
  let pixel = from;
  let panning: number | undefined;

  const onGrid = ({ point, shift }: CanvasPointer): MapPointer => ({
    hex: nearestHex(grid, point),
    point,
    shift,
    units: [],
  });
  const follow = (pointer: CanvasPointer): void => {
    const to = onGrid(pointer);
    useToolState.setState({ pointed: to.hex });
    drag.move(to);
  };
  const pan = (since: number): void => {
    panning = requestAnimationFrame((now) => {
      const { left, top, width, height } = element.getBoundingClientRect();
      const push = pushAt(pixel, { x: width, y: height });
      if (push.x !== 0 || push.y !== 0) {
        const stride = PAN_SPEED * clamp(now - since, 0, 50);
        map.panBy(push.x * stride, push.y * stride);
        follow(map.pointerAt({ clientX: left + pixel.x, clientY: top + pixel.y }));
      }
      pan(now);
    });
  };
  /** Whether the press had become a drag. */
  const letGo = (): boolean => {
    if (panning !== undefined) cancelAnimationFrame(panning);
    return panning !== undefined;
  };

  return {
    move(pointer) {
      pixel = map.pixelOf(pointer.point);
      if (panning === undefined && gap(from, pixel) < SLIP) return;
      if (panning === undefined) pan(performance.now());
      follow(pointer);
    },
    drop(pointer) {
      if (letGo()) return drag.drop(onGrid(pointer));
      drag.cancel();
      tool.pick?.(start);
    },
    cancel() {
      letGo();
      drag.cancel();
    },
  };
}

/** From −1 to 1 each way: how far into the edge of the map a pixel is. */
function pushAt(pixel: Point, size: Point): Point {
  const push = (at: number, length: number): number => clamp((at - clamp(at, EDGE, length - EDGE)) / EDGE, -1, 1);
  return { x: push(pixel.x, size.x), y: push(pixel.y, size.y) };
}
