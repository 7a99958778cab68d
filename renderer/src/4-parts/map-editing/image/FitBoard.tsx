import { blankGround } from '@warledger/shared/3-war/map/ground';
import { toImage } from '@warledger/shared/3-war/map-editing/image/picture';
import { bareView } from '@warledger/shared/5-papers/map/map-view';
import { type KeyboardEvent, type ReactNode, useId, useMemo } from 'react';
import { Command } from '../../../2-kit/buttons';
import { MapCanvas } from '../../map/MapCanvas';
import { HexInput } from '../HexInput';
import shared from '../map-editing.module.css';
import classes from './fit.module.css';
import { nudged, type TrialFit } from './fit-values';
import type { ChosenImage } from './read-image';
import { TrialGrid } from './TrialGrid';
import { type OnFit, useAnchors } from './use-anchors';

const STEPS = [
  ['Click 1 of 3.', 'Click the centre of the top left hex. Scroll to zoom, and drag to pan.'],
  ['Click 2 of 3.', 'Click the centre of a hex that touches the first at a slant.'],
  ['Click 3 of 3.', 'Click the centre of a hex near the bottom right corner.'],
  ['Check the lines.', 'Arrow keys move the grid, and stretch it with Shift.'],
];
const MISSED = 'That cannot be the hex. Try again, or start over.';

const ARROWS: Record<string, [right: number, down: number]> = {
  ArrowLeft: [-1, 0],
  ArrowRight: [1, 0],
  ArrowUp: [0, -1],
  ArrowDown: [0, 1],
};

const BARE = { grid: false, numbers: false, furniture: false, tint: false };
const NO_GROUND = blankGround({ top: 'flat', offset: 'even', columns: 1, rows: 1 });
/** The image is laid on the plane at this width, whatever the grid, so that it holds still while the grid moves. */
const PLANE_WIDTH = 100;

interface Props {
  chosen: ChosenImage;
  trial: TrialFit;
  onFit: OnFit;
}

/** The image with the grid over it, which clicks and keys bring into line. */
export function FitBoard({ chosen, trial, onFit }: Props): ReactNode {
  const { image } = chosen;
  const { anchors, missed, click, renameFar, clear } = useAnchors(trial, chosen, onFit);
  const scale = image.width / PLANE_WIDTH;
  const still = useMemo(() => ({ x: 0, y: 0, scaleX: scale, scaleY: scale }), [scale]);
  const view = useMemo(() => bareView(NO_GROUND, 1, { ...image, fit: still }), [image, still]);
  const [heading, instruction] = STEPS[anchors.length] ?? [];
  const [, , far] = anchors;
  const farId = useId();

  const nudge = (event: KeyboardEvent): void => {
    const arrow = ARROWS[event.key];
    if (!arrow) return;
    event.preventDefault();
    event.stopPropagation();
    onFit(trial.grid, nudged(trial, ...arrow, event.shiftKey));
  };
  return (
    <div className={classes.board}>
      <div className={classes.step}>
        <p role="status">
          <b>{heading}</b> {missed ? MISSED : instruction}
        </p>
        {far && (
          <>
            <label htmlFor={farId}>Last hex clicked</label>
            <HexInput id={farId} value={far.hex} onSettle={renameFar} />
          </>
        )}
        <Command unavailable={anchors.length === 0 && 'No hex has been clicked yet'} onClick={clear}>
          Start over
        </Command>
      </div>
      <div className={shared.picture} onKeyDownCapture={nudge}>
        <MapCanvas
          view={view}
          label="The image, with the grid over it"
          layers={BARE}
          cursor="crosshair"
          onClick={({ point }) => click(toImage(still, point))}
        >
          <g transform={`scale(${1 / scale})`}>
            <TrialGrid {...trial} anchors={anchors} />
          </g>
        </MapCanvas>
      </div>
    </div>
  );
}
