import { hexOfCell } from '@warledger/shared/1-core/hexes/grid';
import { centreOf, type Point } from '@warledger/shared/1-core/hexes/plane';
import { colourOf, type MapView } from '@warledger/shared/5-papers/map/map-view';
import { deepEqual } from 'fast-equals';
import { keyOf } from '../image/pieces';

/** Whether two views have one grid and one image, laid the same way. More or less of it may be explored. */
export function isSameSheet(one: MapView, other: MapView): boolean {
  const sheetOf = ({ ground, image }: MapView): unknown => [
    ground.grid,
    image && ['pyramid' in image || keyOf(image), image.fit],
  ];
  return deepEqual(sheetOf(one), sheetOf(other));
}

/** The centres of the hexes whose ground is drawn otherwise in the second of two views of one sheet. */
export function changedCentres(before: MapView, after: MapView): Point[] {
  const [was, is] = [before.ground, after.ground];
  // Holders are numbered afresh in each ground.
  const [wasHeld, isHeld] = [holdersOf(before), holdersOf(after)];
  if (was === is && deepEqual(wasHeld, isHeld)) return [];
  const changed: Point[] = [];
  for (let cell = 0; cell < is.terrain.length; cell++) {
    const isSame =
      was.terrain[cell] === is.terrain[cell] &&
      was.rivers[cell] === is.rivers[cell] &&
      was.roads[cell] === is.roads[cell] &&
      wasHeld[was.holders[cell] ?? 0] === isHeld[is.holders[cell] ?? 0];
    if (!isSame) changed.push(centreOf(is.grid, hexOfCell(is.grid, cell)));
  }
  return changed;
}

function holdersOf(view: MapView): string[] {
  return ['', ...view.ground.polities.map((polity) => `${polity} ${colourOf(view, polity)}`)];
}
