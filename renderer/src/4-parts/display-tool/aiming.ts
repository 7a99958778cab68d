import type { Hex } from '@warledger/shared/1-core/hexes/hex';
import { centreOf, type Point } from '@warledger/shared/1-core/hexes/plane';
import type { MapView } from '@warledger/shared/5-papers/map/map-view';
import { type Box, boxAround, boxOfMap, clamp, grown, holds, sizeOf } from '../map/geometry';
import { type Shot, shotOfKnown } from '../map/shot';
import { useFed } from '../table/feed';
import { mapRoomFor } from '../table/picture';
import { aimDisplay, choosePage, useShowing } from '../table/showing';

const CLOSEST = 110;

/** The display's camera as it stands. `frame` is the part of the plane that it takes in. */
interface Aimed {
  view: MapView;
  shot: Shot;
  frame: Box;
}

export function aimedNow(): Aimed | null {
  const { picture, size } = useFed.getState();
  const view = picture.view?.map;
  if (!view) return null;
  const room = mapRoomFor(size);
  const shot = useShowing.getState().aim.shot ?? shotOfKnown(view, room);
  return { view, shot, frame: boxAround(shot.middle, room.x / shot.zoom / 2, room.y / shot.zoom / 2) };
}

export function centreDisplay({ view, shot }: Aimed, { x, y }: Point, zoom = shot.zoom): void {
  const { left, top, right, bottom } = boxOfMap(view);
  aimDisplay({ shot: { middle: { x: clamp(x, left, right), y: clamp(y, top, bottom) }, zoom } });
}

/** By shares of what the display takes in. */
export function panDisplay(across: number, down: number): void {
  const aimed = aimedNow();
  if (!aimed) return;
  const [{ x, y }, [width, height]] = [aimed.shot.middle, sizeOf(aimed.frame)];
  centreDisplay(aimed, { x: x + across * width, y: y + down * height });
}

/** It closes in on the hex that is pointed at, if that is in view. */
export function zoomDisplay(factor: number): void {
  const aimed = aimedNow();
  if (!aimed) return;
  const { view, shot, frame } = aimed;
  const { pointed } = useShowing.getState().aim;
  const mark = pointed && centreOf(view.ground.grid, pointed);
  const [room, [across, down]] = [mapRoomFor(useFed.getState().size), sizeOf(boxOfMap(view))];
  const zoom = clamp(shot.zoom * factor, Math.min(shot.zoom, room.x / across, room.y / down), CLOSEST);
  centreDisplay(aimed, factor > 1 && mark && holds(frame, mark) ? mark : shot.middle, zoom);
}

/** Turns the display to the map and to the hex, if need be. */
export function pointAt(hex: Hex): void {
  const aimed = aimedNow();
  const isOnShow = useFed.getState().picture.page === 'map';
  aimDisplay({ pointed: hex });
  if (!isOnShow) choosePage('map');
  const mark = aimed && centreOf(aimed.view.ground.grid, hex);
  if (aimed && mark && !holds(grown(aimed.frame, -1), mark)) centreDisplay(aimed, mark);
}
