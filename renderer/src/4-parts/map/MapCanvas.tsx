import { Loader, useComputedColorScheme } from '@mantine/core';
import type { Hex } from '@warledger/shared/1-core/hexes/hex';
import { centreOf, hexAt, type Point } from '@warledger/shared/1-core/hexes/plane';
import type { MapView } from '@warledger/shared/5-papers/map/map-view';
import {
  type CSSProperties,
  type KeyboardEvent,
  type ReactNode,
  type Ref,
  useEffect,
  useImperativeHandle,
  useLayoutEffect,
  useMemo,
  useRef,
  useState,
} from 'react';
import { boxAround, boxOfAll } from './geometry';
import { usePyramid } from './image/use-pyramid';
import { type Layers, USUAL_LAYERS } from './layers';
import classes from './map.module.css';
import { lettersOf, loadLetters } from './marks/lettering';
import type { Shot } from './shot';
import type { Camera } from './stage/camera';
import { Stage } from './stage/stage';
import { type CanvasPointer, type ClientPoint, type MapPresses, usePresses } from './use-presses';

export type { CanvasPointer, MapDrag } from './use-presses';

export interface MapHandle {
  /** Shows these hexes, or else the whole map. */
  fit(hexes?: readonly Hex[]): void;
  /** Shows the whole map, clear of so many pixels at the right. */
  fitBeside(covered: number): void;
  centreOn(hex: Hex): void;
  /** Pans only if the hex is out of view, or nearly. */
  reveal(hex: Hex): void;
  /** Looks so many pixels further right and further down. */
  panBy(across: number, down: number): void;
  zoomBy(factor: number): void;
  pointerAt(event: ClientPoint): CanvasPointer;
  /** Where a point of the plane is, in pixels from the map's top left corner. */
  pixelOf(point: Point): Point;
}

interface Props extends MapPresses {
  view: MapView;
  /** For a screen reader. */
  label: string;
  layers?: Partial<Layers>;
  /** Counters' ids. */
  selected?: readonly string[];
  /** A name under which the camera is remembered from one visit to the next. */
  camera?: string;
  /** Where to look, for a map that is aimed from elsewhere. */
  shot?: Shot;
  /** By how much a transform scales it. Such a map cannot take the pointer. */
  enlarged?: number;
  /** Whether it takes the focus, and pans and zooms by the arrows, `+`, `-` and `0`. */
  keys?: boolean;
  cursor?: CSSProperties['cursor'];
  ref?: Ref<MapHandle>;
  /** SVG in the plane's units, drawn over the map. `--zoom` is the pixels in one unit. */
  children?: ReactNode;
  /** The same, between the ground and the places and counters. A map either always has this or never. */
  underlay?: ReactNode;
}

const KEY_STEP = 80;
const KEY_ZOOM = Math.SQRT2;
const KEYS: Record<string, (camera: Camera) => void> = {
  ArrowLeft: (camera) => camera.panBy(-KEY_STEP, 0),
  ArrowRight: (camera) => camera.panBy(KEY_STEP, 0),
  ArrowUp: (camera) => camera.panBy(0, -KEY_STEP),
  ArrowDown: (camera) => camera.panBy(0, KEY_STEP),
  '+': (camera) => camera.zoomBy(KEY_ZOOM),
  '=': (camera) => camera.zoomBy(KEY_ZOOM),
  '-': (camera) => camera.zoomBy(1 / KEY_ZOOM),
  '0': (camera) => camera.fit(),
};
/** Left round the hexes that are fitted, in the plane's units. */
const ELBOW_ROOM = 3;

/** A map that fills its parent, and can be panned and zoomed. */
export function MapCanvas(props: Props): ReactNode {
  const {
    view,
    label,
    layers,
    selected,
    camera,
    shot,
    enlarged = 1,
    keys = true,
    cursor,
    ref,
    children,
    underlay,
  } = props;
  const root = useRef<HTMLDivElement>(null);
  const ground = useRef<HTMLCanvasElement>(null);
  const marks = useRef<HTMLCanvasElement>(null);
  const overlay = useRef<SVGGElement>(null);
  const beneath = useRef<SVGGElement>(null);
  const stage = useRef<Stage>(undefined);
  const look = useComputedColorScheme('light', { getInitialValueInEffect: false });
  const { pyramid, fault: imageFault } = usePyramid(view.image);
  const [drawingFault, setDrawingFault] = useState<string>();
  const { grid } = view.ground;

  const handle = useMemo((): MapHandle => {
    const at = (hex: Hex): Point => centreOf(grid, hex);
    return {
      fit: (hexes) =>
        stage.current?.camera.fit(
          hexes?.length ? boxOfAll(hexes.map((hex) => boxAround(at(hex), ELBOW_ROOM))) : undefined,
        ),
      centreOn: (hex) => stage.current?.camera.centreOn(at(hex)),
      reveal: (hex) => stage.current?.camera.reveal(at(hex)),
      panBy: (across, down) => stage.current?.camera.panBy(across, down),
      fitBeside: (covered) => stage.current?.camera.fitBeside(covered),
      zoomBy: (factor) => stage.current?.camera.zoomBy(factor),
      pixelOf: (point) => stage.current?.camera.pixelOf(point) ?? point,
      pointerAt({ clientX, clientY, shiftKey = false, altKey = false }) {
        const { left = 0, top = 0 } = root.current?.getBoundingClientRect() ?? {};
        const pixel = { x: clientX - left, y: clientY - top };
        const point = stage.current?.camera.pointAt(pixel) ?? pixel;
        const counters = stage.current?.countersAt(point) ?? [];
        return { hex: hexAt(grid, point), point, counters, shift: shiftKey, alt: altKey };
      },
    };
  }, [grid]);
  useImperativeHandle(ref, () => handle, [handle]);
  const { handlers, isClaimed } = usePresses(props, handle.pointerAt);

  useLayoutEffect(() => {
    if (!root.current || !ground.current || !marks.current || !overlay.current) return;
    const overlays = [overlay.current, ...(beneath.current ? [beneath.current] : [])];
    const parts = { root: root.current, ground: ground.current, marks: marks.current, overlays };
    const made = new Stage(parts, { camera, enlarged, mayPan: () => !isClaimed(), onFault: setDrawingFault });
    stage.current = made;
    return () => made.close();
  }, [camera, enlarged, isClaimed]);

  // The stage itself works out whether anything has changed.
  useLayoutEffect(() => {
    stage.current?.show({ view, look, pyramid, layers: { ...USUAL_LAYERS, ...layers }, selected: new Set(selected) });
    if (shot) stage.current?.camera.take(shot);
  });

  const letters = useMemo(() => lettersOf(view), [view]);
  useEffect(() => void loadLetters(letters).then(() => stage.current?.letterAgain()), [letters]);

  const onKeyDown = (event: KeyboardEvent): void => {
    const act = event.ctrlKey || event.metaKey || event.altKey ? undefined : KEYS[event.key];
    if (!act || !stage.current) return;
    event.preventDefault();
    act(stage.current.camera);
  };
  const fault = imageFault ? `The map’s image cannot be shown. ${imageFault}` : drawingFault;
  return (
    <div className={classes.map}>
      <div
        ref={root}
        className={classes.stage}
        style={{ cursor }}
        {...(keys ? { role: 'application', tabIndex: 0, onKeyDown } : { role: 'img' })}
        {...{ 'aria-label': label }}
        {...handlers}
      >
        <canvas ref={ground} />
        {underlay && (
          <svg aria-hidden>
            <g ref={beneath}>{underlay}</g>
          </svg>
        )}
        <canvas ref={marks} />
        <svg aria-hidden>
          <g ref={overlay}>{children}</g>
        </svg>
      </div>
      {fault ? (
        <p className={classes.notice} role="alert">
          {fault}
        </p>
      ) : (
        pyramid === undefined && (
          <p className={classes.notice} role="status">
            <Loader size={14} /> Opening the map’s image
          </p>
        )
      )}
    </div>
  );
}
