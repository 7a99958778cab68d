import { type Grid, isOnGrid } from '@warledger/shared/1-core/hexes/grid';
import { type Hex, hexIn } from '@warledger/shared/1-core/hexes/hex';
import { nearestHex } from '@warledger/shared/1-core/hexes/plane';
import type { War } from '@warledger/shared/3-war/campaign/war';
import type { MapView } from '@warledger/shared/5-papers/map/map-view';
import { type ComponentProps, type ReactNode, useEffect, useId, useMemo, useRef } from 'react';
import { say } from '../../../3-session/mirror/words';
import type { Layers } from '../../../4-parts/map/layers';
import { MapCanvas, type MapHandle } from '../../../4-parts/map/MapCanvas';
import type { MapTool } from '../../../4-parts/map-tools/tool';
import { useToolState } from '../../../4-parts/map-tools/tool-state';
import { hexInWords } from '../describe';
import classes from './board.module.css';
import { Tray } from './EdgeButton';
import { press, toolPointer } from './hand';
import { LayersMenu, useLayers } from './LayersMenu';
import { Ring } from './marks';
import { useBringIntoView } from './use-bring-into-view';
import { useCursor } from './use-cursor';
import { useDodge } from './use-dodge';
import { Zoom } from './Zoom';

interface Props {
  /** The war that `view` shows, which may be a past one. */
  war: War;
  view: MapView;
  tool: MapTool;
  selected?: readonly string[];
  /** The supply lines from this hex are drawn even while their layer is off. */
  supplyAt?: Hex | null;
  /** At the left edge, above the zoom. */
  tools?: ReactNode;
  notices?: ReactNode;
  panel?: ReactNode;
  /** Whether the panel only reports on a drag, and so keeps out of its way. */
  dodges?: boolean;
  /** SVG in the map's coordinates, under the counters and over them. */
  underlay?: ReactNode;
  children?: ReactNode;
}

const SURFACE_ID = 'map-surface';
const KEYS_HINT = 'The arrows move the cursor. Enter clicks. Space takes hold of a counter, and lets it go.';

/** Gives the keyboard to the map's cursor. */
export function focusBoard(): void {
  document.getElementById(SURFACE_ID)?.focus();
}

/** The map with all that lies on it, worked by the tool in hand. */
export function Board(props: Props): ReactNode {
  const { war, view, tool, selected, supplyAt, tools, notices, panel, dodges = false, underlay, children } = props;
  const map = useRef<MapHandle>(null);
  const surface = useRef<HTMLDivElement>(null);
  const side = useRef<HTMLDivElement>(null);
  const hint = useId();
  const { grid } = view.ground;
  const chosen: Layers = { ...useLayers(), ...tool.layers };
  const shown = useMemo(
    () => (chosen.supply || !supplyAt ? view : withSupplyAt(view, supplyAt)),
    [view, chosen.supply, supplyAt],
  );
  const layers: Layers = { ...chosen, supply: chosen.supply || shown !== view };
  const middle = (): Hex => {
    const box = surface.current?.getBoundingClientRect();
    const at = box && map.current?.pointerAt({ clientX: box.x + box.width / 2, clientY: box.y + box.height / 2 });
    return at ? nearestHex(grid, at.point) : hexIn(1, 1);
  };
  const cursor = useCursor(view, tool, middle);
  const crossed = useDodge(dodges, grid, map, side);
  useBringIntoView(grid, map, side);
  useEffect(() => () => tool.putDown?.(), [tool]);

  return (
    <>
      <div className={classes.board}>
        <div
          ref={surface}
          id={SURFACE_ID}
          className={classes.surface}
          role="application"
          aria-label="The map"
          aria-describedby={hint}
          // biome-ignore lint/a11y/noNoninteractiveTabindex: it takes the keys that move its cursor
          tabIndex={0}
          data-cursor={cursor.shown || undefined}
          {...cursor.handlers}
        >
          <SketchedCanvas
            ref={map}
            view={shown}
            label={`${grid.columns} by ${grid.rows} hexes`}
            layers={layers}
            selected={selected}
            underlay={
              <g>
                {underlay}
                {cursor.shown && <Cursor grid={grid} />}
              </g>
            }
            camera="gm"
            keys={false}
            cursor={tool.Panel ? 'crosshair' : undefined}
            onPress={(pointer) => {
              const [handle, element] = [map.current, surface.current];
              // A press that pans is kept from the browser, which would otherwise have moved the focus.
              element?.focus();
              return handle && element ? press(tool, { grid, map: handle, element }, pointer) : undefined;
            }}
            onClick={(pointer) => {
              const at = toolPointer(pointer);
              if (at) tool.pick?.(at);
            }}
            onHover={(pointer) => pointer && useToolState.setState({ pointed: toolPointer(pointer)?.hex ?? null })}
          >
            {children}
            {tool.Overlay && <tool.Overlay />}
          </SketchedCanvas>
        </div>
        <div className={classes.edge}>
          {tools}
          <Tray label="View">
            <LayersMenu overImage={view.image !== null} />
            <Zoom map={map} panel={side} />
          </Tray>
        </div>
        <div className={classes.notices}>{notices}</div>
        <div ref={side} className={classes.side} data-crossed={crossed || undefined}>
          {panel}
        </div>
      </div>
      <div className={classes.foot}>
        <Pointed war={war} grid={grid} />
        <span className={classes.hint}>{say(tool.hint)}</span>
        <span id={hint} hidden>
          {KEYS_HINT}
        </span>
      </div>
    </>
  );
}

/** The same view if no line starts there, so that nothing is laid out again. */
function withSupplyAt(view: MapView, hex: Hex): MapView {
  const supplyLines = view.supplyLines.filter(({ hexes }) => hexes[0] === hex);
  return supplyLines.length > 0 ? { ...view, supplyLines } : view;
}

/** A stroke changes the sketch at each hex, and only this is rendered again. */
function SketchedCanvas({ view, ...props }: ComponentProps<typeof MapCanvas>): ReactNode {
  const sketch = useToolState((state) => state.sketch);
  const shown = useMemo(() => (sketch ? { ...view, ground: sketch } : view), [view, sketch]);
  return <MapCanvas view={shown} {...props} />;
}

function usePointedHex(grid: Grid): Hex | null {
  return useToolState(({ pointed }) => (pointed && isOnGrid(grid, pointed) ? pointed : null));
}

function Cursor({ grid }: { grid: Grid }): ReactNode {
  const hex = usePointedHex(grid);
  return hex && <Ring grid={grid} hex={hex} kind="cursor" />;
}

function Pointed({ war, grid }: { war: War; grid: Grid }): ReactNode {
  const hex = usePointedHex(grid);
  return (
    <span className={classes.pointed} role="status" aria-label="Under the cursor">
      {hex && hexInWords(war, hex)}
    </span>
  );
}
