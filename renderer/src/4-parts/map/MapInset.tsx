import { Skeleton, useComputedColorScheme } from '@mantine/core';
import type { Hex } from '@warledger/shared/1-core/hexes/hex';
import { centreOf } from '@warledger/shared/1-core/hexes/plane';
import type { MapView } from '@warledger/shared/5-papers/map/map-view';
import { type ReactNode, useCallback } from 'react';
import { useFetched } from '../../3-session/index/use-fetched';
import classes from './map.module.css';
import { framingOf, pictureOf } from './picture';

const ROOM = { x: 314, y: 220 };
const ZOOM = 19;

/** A still picture of the country round a hex, in the screen's theme. */
export function MapInset({ view, around, label }: { view: MapView; around: Hex; label: string }): ReactNode {
  const look = useComputedColorScheme('light', { getInitialValueInEffect: false });
  const { value: picture, fault } = useFetched(
    useCallback(() => {
      const framing = framingOf(view, ROOM, { middle: centreOf(view.ground.grid, around), zoom: ZOOM });
      return pictureOf(view, framing, { look, density: devicePixelRatio });
    }, [view, around, look]),
  );
  if (fault) return <p role="alert">The map cannot be drawn. {fault}.</p>;
  if (!picture) return <Skeleton height={ROOM.y} animate={false} />;
  return <img className={classes.inset} src={picture.source} width={picture.width} alt={label} />;
}
