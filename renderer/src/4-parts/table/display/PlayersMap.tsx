import type { Point } from '@warledger/shared/1-core/hexes/plane';
import type { MapView } from '@warledger/shared/5-papers/map/map-view';
import { type ReactNode, useMemo } from 'react';
import { MapCanvas } from '../../map/MapCanvas';
import { shotOfKnown } from '../../map/shot';
import { PointerMark } from '../PointerMark';
import { type Aim, MAP_ENLARGED, mapRoomFor } from '../picture';
import classes from './display.module.css';

export function PlayersMap({
  view,
  aim,
  size,
  scale,
}: {
  view: MapView;
  aim: Aim;
  size: Point;
  scale: number;
}): ReactNode {
  const { x, y } = mapRoomFor(size);
  const known = useMemo(() => shotOfKnown(view, { x, y }), [view, x, y]);
  return (
    <div className={classes.map} style={{ width: x * MAP_ENLARGED }}>
      <div style={{ width: x, height: y, scale: MAP_ENLARGED }}>
        <MapCanvas
          view={view}
          label="The players’ map"
          keys={false}
          shot={aim.shot ?? known}
          enlarged={Math.max(1, scale * MAP_ENLARGED)}
        >
          {aim.pointed && <PointerMark key={aim.pointed} grid={view.ground.grid} hex={aim.pointed} />}
        </MapCanvas>
      </div>
    </div>
  );
}
