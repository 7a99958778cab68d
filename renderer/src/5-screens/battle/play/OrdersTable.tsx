import { useCallbackRef, useHotkeys } from '@mantine/hooks';
import { defaultRangeExtractor, useVirtualizer } from '@tanstack/react-virtual';
import { PHASE_NAMES } from '@warledger/shared/2-rules/engine/clock';
import type { SideIndex } from '@warledger/shared/2-rules/engine/state';
import { SIDES } from '@warledger/shared/3-war/battle/naming';
import { type CSSProperties, memo, type ReactNode, useMemo, useRef, useState } from 'react';
import { flushSync } from 'react-dom';
import { letterKey } from '../../../2-kit/hotkeys';
import { useWar } from '../../../3-session/mirror/hooks';
import { say } from '../../../3-session/mirror/words';
import { dieBoxes } from '../../../4-parts/battle/DieBox';
import type { FieldInHand } from '../../../4-parts/battle/use-battlefield';
import { sideInks } from '../../../4-parts/forecast/side-inks';
import { OrderRow } from './OrderRow';
import classes from './orders.module.css';
import { SideHeading } from './SideHeading';

const USUAL_HEIGHT = 44;
/** Enough for Tab to travel on, and for a small battle to be drawn whole. */
const BEYOND_VIEW = 8;

/** A unit, or without one the heading of its side. */
interface Row {
  side: SideIndex;
  unit?: number;
}

interface Props {
  field: FieldInHand;
  onLastDie: () => void;
}

/** Draws the rows in view, the two headings, and the row that has the focus wherever it is. */
export const OrdersTable = memo(function OrdersTable({ field, onLastDie }: Props): ReactNode {
  const { view, state, rolls } = field;
  const inks = sideInks(useWar(), state.setup);
  const rows = useMemo(
    () =>
      SIDES.flatMap((side): Row[] => [
        { side },
        ...state.setup.units.flatMap((each, unit) => (each.side === side ? { side, unit } : [])),
      ]),
    [state.setup],
  );
  const [focused, setFocused] = useState<number>();
  const always = rows.flatMap(({ unit }, place) => (unit === undefined || unit === focused ? place : []));
  const scroller = useRef<HTMLDivElement>(null);
  const list = useVirtualizer({
    count: rows.length,
    getScrollElement: () => scroller.current,
    estimateSize: () => USUAL_HEIGHT,
    overscan: BEYOND_VIEW,
    rangeExtractor: (range) => [...new Set([...defaultRangeExtractor(range), ...always])].sort((a, b) => a - b),
    useFlushSync: false,
  });
  const items = list.getVirtualItems();

  const goToDie = (unit: number | undefined): void => {
    flushSync(() => setFocused(unit));
    // An ambush has its one box above the table.
    const within = view.ambush ? document : scroller.current?.querySelector(`[data-unit="${unit}"]`);
    if (within) dieBoxes(within)[0]?.focus();
  };
  useHotkeys(letterKey('D', () => goToDie(rolls[0]?.unit)));
  const leaveDie = useCallbackRef((unit: number): void => {
    const next = rolls[rolls.findIndex((roll) => roll.unit === unit) + 1];
    if (next) goToDie(next.unit);
    else onLastDie();
  });

  return (
    <div ref={scroller} className={classes.scroller}>
      <table className={classes.orders} style={{ paddingBottom: list.getTotalSize() - (items.at(-1)?.end ?? 0) }}>
        <thead className="caption">
          <tr className={classes.columns}>
            <th>{say('{Unit}')}</th>
            <th>hp</th>
            <th>Tactic</th>
            <th>Strategy</th>
            <th>Reserve</th>
            <th>Target</th>
            <th>{PHASE_NAMES[view.fighting]} attack</th>
            <th>Die</th>
            <th>Powers</th>
          </tr>
        </thead>
        {items.map(({ index, start }, place) => {
          const { side, unit } = rows[index] as Row;
          const marginTop = start - (items[place - 1]?.end ?? 0);
          return (
            <tbody
              key={unit ?? `side ${side}`}
              ref={list.measureElement}
              data-index={index}
              data-unit={unit}
              style={{ '--side': inks[side], marginTop } as CSSProperties}
              onFocus={() => setFocused(unit)}
            >
              {unit === undefined ? (
                <SideHeading field={field} side={side} />
              ) : (
                <OrderRow field={field} index={unit} onLeaveDie={leaveDie} />
              )}
            </tbody>
          );
        })}
      </table>
    </div>
  );
});
