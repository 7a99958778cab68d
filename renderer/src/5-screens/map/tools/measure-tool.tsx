import { IconRulerMeasure } from '@tabler/icons-react';
import { isOnGrid } from '@warledger/shared/1-core/hexes/grid';
import type { Hex } from '@warledger/shared/1-core/hexes/hex';
import { centreOf } from '@warledger/shared/1-core/hexes/plane';
import { plain } from '@warledger/shared/1-core/text/format';
import { mapOf } from '@warledger/shared/3-war/map/records';
import { daysAtSpeed } from '@warledger/shared/3-war/marches/pace';
import { measure } from '@warledger/shared/3-war/marches/routes';
import { type ReactNode, useMemo } from 'react';
import { create } from 'zustand';
import { NumberInput } from '../../../2-kit/NumberInput';
import { Panel } from '../../../2-kit/Panel';
import { Stat } from '../../../2-kit/Stat';
import { useWar } from '../../../3-session/mirror/hooks';
import type { MapTool } from '../../../4-parts/map-tools/tool';
import { useToolState } from '../../../4-parts/map-tools/tool-state';
import { Pin, Thread } from '../board/marks';
import classes from './tools.module.css';

interface Ruler {
  points: readonly Hex[];
  /** Whether its end follows the pointer. */
  open: boolean;
  speed: number | string;
}

const useRuler = create<Ruler>(() => ({ points: [], open: false, speed: 2 }));

export const MEASURE_TOOL: MapTool = {
  id: 'measure',
  label: 'Measure',
  icon: IconRulerMeasure,
  key: 'M',
  hint: 'Click the start, then the end. Click with Shift to turn a corner.',
  Panel: MeasurePanel,
  Overlay: RulerLine,
  pick({ hex, shift }) {
    // The second half of a double click would end the line, or rub it out.
    if (useRuler.getState().points.at(-1) === hex) return;
    useRuler.setState(({ points, open }) =>
      open ? { points: [...points, hex], open: shift } : { points: [hex], open: true },
    );
  },
  grab: ({ hex: from }) => {
    const before = useRuler.getState();
    return {
      move: ({ hex }) => useRuler.setState({ points: [from, hex], open: false }),
      drop: ({ hex }) => useRuler.setState({ points: [from, hex], open: false }),
      cancel: () => useRuler.setState(before),
    };
  },
  back() {
    const had = useRuler.getState().points.length > 0;
    rubOut();
    return had;
  },
  putDown: rubOut,
};

function rubOut(): void {
  useRuler.setState({ points: [], open: false });
}

function usePoints(): Hex[] {
  const grid = mapOf(useWar())?.grid;
  const { points, open } = useRuler();
  const end = useToolState(({ pointed }) => (open ? pointed : null));
  return useMemo(
    () => [...points, ...(end ? [end] : [])].filter((hex) => grid && isOnGrid(grid, hex)),
    [grid, points, end],
  );
}

function MeasurePanel(): ReactNode {
  const war = useWar();
  const points = usePoints();
  const speed = useRuler((ruler) => ruler.speed);
  const { hexes, miles, cost } = useMemo(() => measure(war, points), [war, points]);
  const paced = typeof speed === 'number' && speed > 0;
  const days = (toPay: number | null): string =>
    toPay !== null && paced ? plain(daysAtSpeed(war, toPay, speed)) : '–';
  return (
    <Panel title="Measure">
      <div className={classes.card}>
        <div className={classes.figures} role="status">
          <Stat label="Hexes">{plain(hexes)}</Stat>
          <Stat label="Miles">{plain(miles)}</Stat>
          <Stat label="Days by air">{days(hexes)}</Stat>
          <Stat label="Cost on foot">{cost === null ? 'No way' : plain(cost)}</Stat>
          <Stat label="Days on foot">{days(cost)}</Stat>
        </div>
        <p>Hexes and miles are as the crow flies. On foot is by the cheapest route.</p>
        <NumberInput
          label="Days are at a Speed of"
          error={!paced && 'Enter a Speed above 0'}
          value={speed}
          onChange={(typed) => useRuler.setState({ speed: typed })}
        />
      </div>
    </Panel>
  );
}

function RulerLine(): ReactNode {
  const grid = mapOf(useWar())?.grid;
  const points = usePoints();
  if (!grid) return null;
  const centres = points.map((hex) => centreOf(grid, hex));
  return (
    <>
      <Thread points={centres} />
      {[...centres.entries()].map(([index, centre]) => (
        <Pin key={index} at={centre} />
      ))}
    </>
  );
}
