import { Group, Stack } from '@mantine/core';
import {
  IconArrowDown,
  IconArrowLeft,
  IconArrowRight,
  IconArrowUp,
  IconDeviceTv,
  IconFocusCentered,
  IconZoomIn,
  IconZoomOut,
} from '@tabler/icons-react';
import { hexName } from '@warledger/shared/1-core/hexes/hex';
import type { ReactNode } from 'react';
import { Command, IconCommand } from '../../2-kit/buttons';
import { Panel } from '../../2-kit/Panel';
import { openTableWindow } from '../../3-session/delivery/table-window';
import { holds, sizeOf } from '../map/geometry';
import type { MapTool } from '../map-tools/tool';
import { useFed } from '../table/feed';
import { Miniature } from '../table/Miniature';
import { PageChoice } from '../table/PageChoice';
import { PointerMark } from '../table/PointerMark';
import { aimDisplay, useShowing } from '../table/showing';
import { aimedNow, centreDisplay, panDisplay, pointAt, zoomDisplay } from './aiming';
import classes from './aiming.module.css';

const STEP = 0.25;

export const DISPLAY_TOOL: MapTool = {
  id: 'display',
  label: 'Point on the table display',
  icon: IconDeviceTv,
  key: 'D',
  hint: 'Click a hex to point at it for the players. Drag inside the frame to pan their map.',
  Panel: Controls,
  Overlay: Frame,
  pick: ({ hex }) => pointAt(hex),
  grab({ point: from }) {
    const aimed = aimedNow();
    if (!aimed || !holds(aimed.frame, from)) return null;
    const [{ x, y }, { shot }] = [aimed.shot.middle, useShowing.getState().aim];
    return {
      move: ({ point }) => centreDisplay(aimed, { x: x + point.x - from.x, y: y + point.y - from.y }),
      drop: () => undefined,
      cancel: () => aimDisplay({ shot }),
    };
  },
};

function Controls(): ReactNode {
  const pointed = useShowing(({ aim }) => aim.pointed);
  return (
    <Panel title="Table display">
      <Stack gap="xs">
        <Miniature />
        <Group gap={0} justify="space-between" wrap="nowrap">
          <IconCommand icon={IconArrowLeft} label="Pan their map west" onClick={() => panDisplay(-STEP, 0)} />
          <IconCommand icon={IconArrowUp} label="Pan their map north" onClick={() => panDisplay(0, -STEP)} />
          <IconCommand icon={IconArrowDown} label="Pan their map south" onClick={() => panDisplay(0, STEP)} />
          <IconCommand icon={IconArrowRight} label="Pan their map east" onClick={() => panDisplay(STEP, 0)} />
          <IconCommand icon={IconZoomIn} label="Zoom their map in" onClick={() => zoomDisplay(Math.SQRT2)} />
          <IconCommand icon={IconZoomOut} label="Zoom their map out" onClick={() => zoomDisplay(Math.SQRT1_2)} />
          <IconCommand
            icon={IconFocusCentered}
            label="Show all that they know"
            onClick={() => aimDisplay({ shot: null })}
          />
        </Group>
        <PageChoice />
        {pointed && (
          <Command onClick={() => aimDisplay({ pointed: null })}>Stop pointing at {hexName(pointed)}</Command>
        )}
        <Command icon={IconDeviceTv} onClick={openTableWindow}>
          Open the players’ window
        </Command>
      </Stack>
    </Panel>
  );
}

/** On the GM's map: the part that the display takes in, and the hex that is pointed at. */
function Frame(): ReactNode {
  useFed();
  const { pointed } = useShowing(({ aim }) => aim);
  const aimed = aimedNow();
  if (!aimed) return null;
  const [{ left, top }, [width, height]] = [aimed.frame, sizeOf(aimed.frame)];
  return (
    <>
      <rect className={classes.halo} x={left} y={top} width={width} height={height} />
      <rect className={classes.frame} x={left} y={top} width={width} height={height} />
      {pointed && <PointerMark key={pointed} grid={aimed.view.ground.grid} hex={pointed} />}
    </>
  );
}
