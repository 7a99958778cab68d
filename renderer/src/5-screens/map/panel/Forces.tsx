import { Checkbox, SegmentedControl } from '@mantine/core';
import { IconHandGrab, IconRoute, IconSignRight } from '@tabler/icons-react';
import { counted } from '@warledger/shared/1-core/text/format';
import { DAYS_IN_WEEK } from '@warledger/shared/3-war/calendar/dates';
import { someOf } from '@warledger/shared/3-war/forces/labels';
import { whyLocked } from '@warledger/shared/3-war/forces/selection';
import type { Unit } from '@warledger/shared/3-war/forces/unit-records';
import { hexOfSpot } from '@warledger/shared/3-war/realm/spots';
import type { ReactNode } from 'react';
import { Command } from '../../../2-kit/buttons';
import { LongList } from '../../../2-kit/LongList';
import { useWar } from '../../../3-session/mirror/hooks';
import { say } from '../../../3-session/mirror/words';
import type { MapTool } from '../../../4-parts/map-tools/tool';
import { takeUp } from '../../../4-parts/map-tools/tool-state';
import { openMarch } from '../../../4-parts/realm/MarchDialog';
import { StandingOrders } from '../../../4-parts/realm/StandingOrders';
import { openStandingOrders } from '../../../4-parts/realm/StandingOrdersDialog';
import { PolityTag } from '../../../4-parts/tags/PolityTag';
import { focusBoard } from '../board/Board';
import { useReachDays } from '../board/Reach';
import { type Detachment, detachmentsOf, unitIdsOf } from '../detachments';
import { type Selection, select } from '../selection';
import { MARCH_TOOL } from '../tools/march-tool';
import { STATION_TOOL } from '../tools/station-tool';
import { ColumnOrders } from './ColumnOrders';
import classes from './panel.module.css';
import { UnitRow } from './UnitRow';

const REACHES = [
  { value: '0', label: 'Off' },
  { value: '1', label: 'A day' },
  { value: `${DAYS_IN_WEEK}`, label: 'A week' },
];

interface Props {
  present: readonly Unit[];
  selection: Selection;
}

/** The stacks at a spot, laid open so that any of their units can be ticked and ordered. */
export function Forces({ present, selection }: Props): ReactNode {
  const war = useWar();
  return (
    <div className={classes.forces}>
      {detachmentsOf(war, present).map((detachment) => (
        <Stack key={detachment.key} detachment={detachment} selection={selection} />
      ))}
      <Commands selection={selection} />
    </div>
  );
}

function Stack({ detachment, selection }: { detachment: Detachment; selection: Selection }): ReactNode {
  const war = useWar();
  const { polity, march, units } = detachment;
  const ticked = units.filter((unit) => selection.units.includes(unit));
  const tick = (some: readonly Unit[], on: boolean): void => {
    const others = selection.units.filter((unit) => !some.includes(unit));
    select({ spot: selection.spot, units: unitIdsOf(on ? [...others, ...some] : others) });
  };
  const name = `${march ? 'column' : say('{units}')} of ${polity ? war.get(polity).name : say('no {polity}')}`;
  return (
    <div className={classes.stack}>
      <div className={classes.stackHead}>
        <Checkbox
          aria-label={`Tick the ${name}`}
          checked={ticked.length === units.length}
          indeterminate={ticked.length > 0 && ticked.length < units.length}
          onChange={() => tick(units, ticked.length < units.length)}
        />
        <PolityTag id={polity} />
        <small>{march ? `Column of ${units.length}` : counted(units.length, say('{unit}'))}</small>
      </div>
      <LongList label={someOf(war, units)} items={units} itemKey={({ id }) => id} itemHeight={42} maxHeight={212}>
        {(unit) => <UnitRow unit={unit} ticked={ticked.includes(unit)} onTick={(on) => tick([unit], on)} />}
      </LongList>
      {march && <ColumnOrders march={march} />}
      <StandingOrders units={units} px={12} />
    </div>
  );
}

function Commands({ selection: { spot, units } }: { selection: Selection }): ReactNode {
  const war = useWar();
  const { days } = useReachDays();
  const onMap = hexOfSpot(war, spot) !== null;
  const unavailable =
    units.length === 0 ? say('Tick {a unit} first') : units.map((unit) => whyLocked(war, unit)).find(Boolean);
  const pointWith = ({ id }: MapTool): void => {
    takeUp(id);
    focusBoard();
  };
  return (
    <div className={classes.commands}>
      <Command
        icon={IconRoute}
        unavailable={unavailable}
        onClick={() => (onMap ? pointWith(MARCH_TOOL) : openMarch(unitIdsOf(units)))}
      >
        March to…
      </Command>
      <Command icon={IconHandGrab} unavailable={unavailable} onClick={() => pointWith(STATION_TOOL)}>
        Station at…
      </Command>
      <Command
        icon={IconSignRight}
        unavailable={unavailable}
        style={{ gridColumn: '1 / -1' }}
        onClick={() => openStandingOrders(unitIdsOf(units))}
      >
        Standing orders…
      </Command>
      {onMap && units.length > 0 && (
        <div className={classes.reach}>
          <span className="caption">Reach</span>
          <SegmentedControl
            aria-label="Show how far they reach"
            data={REACHES}
            value={`${days}`}
            onChange={(value) => useReachDays.setState({ days: Number(value) })}
          />
        </div>
      )}
    </div>
  );
}
