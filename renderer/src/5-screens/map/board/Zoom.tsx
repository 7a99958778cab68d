import { useHotkeys } from '@mantine/hooks';
import { IconArrowsMaximize, IconMinus, IconPlus } from '@tabler/icons-react';
import type { ReactNode, RefObject } from 'react';
import { key } from '../../../2-kit/hotkeys';
import type { MapHandle } from '../../../4-parts/map/MapCanvas';
import { EdgeButton } from './EdgeButton';

const STEP = Math.SQRT2;
/** The pixels of a fitted map's bare margin that the panel may cover. */
const OVERLAP = 28;

interface Props {
  map: RefObject<MapHandle | null>;
  /** It lies over the map's right side, and is empty while it is closed. */
  panel: RefObject<HTMLElement | null>;
}

export function Zoom({ map, panel }: Props): ReactNode {
  const closer = (): void => map.current?.zoomBy(STEP);
  const further = (): void => map.current?.zoomBy(1 / STEP);
  const whole = (): void =>
    map.current?.fitBeside(panel.current?.offsetHeight ? panel.current.offsetWidth - OVERLAP : 0);
  useHotkeys([...['=', '[plus]', 'shift+[plus]'].map((each) => key(each, closer)), key('-', further), key('0', whole)]);
  return (
    <>
      <EdgeButton icon={IconPlus} label="Zoom in" shortcut="+" onClick={closer} />
      <EdgeButton icon={IconMinus} label="Zoom out" shortcut="-" onClick={further} />
      <EdgeButton icon={IconArrowsMaximize} label="Show the whole map" shortcut="0" onClick={whole} />
    </>
  );
}
