import { Button, Checkbox, NativeSelect } from '@mantine/core';
import { IconFlag } from '@tabler/icons-react';
import { bp, counted } from '@warledger/shared/1-core/text/format';
import type { Id } from '@warledger/shared/1-core/values/ids';
import { menIn } from '@warledger/shared/2-rules/troops/head-count';
import type { War } from '@warledger/shared/3-war/campaign/war';
import { isInReserve } from '@warledger/shared/3-war/realm/reserves';
import { type ReactNode, useMemo, useState } from 'react';
import { CommandBar } from '../../2-kit/CommandBar';
import { type DataColumn, DataTable } from '../../2-kit/DataTable';
import { Empty } from '../../2-kit/Empty';
import { Panel } from '../../2-kit/Panel';
import { useIsNarrow } from '../../2-kit/use-is-narrow';
import { useWar } from '../../3-session/mirror/hooks';
import { say } from '../../3-session/mirror/words';
import { ListFilter } from '../../4-parts/army/ListFilter';
import { openMuster } from '../../4-parts/army/MusterDialog';
import { type RosterFilter, type RosterRow, rosterRows, SHOWN, searchRows } from '../../4-parts/army/roster-view';
import { openRosterImport } from '../../4-parts/roster/open-import';
import classes from './army-screen.module.css';
import { NARROW_COLUMNS, WIDE_COLUMNS } from './roster-columns';
import { unitCommands } from './unit-commands';

interface Props {
  filter: RosterFilter;
  onFilter: (changed: Partial<RosterFilter>) => void;
}

export function Roster({ filter, onFilter }: Props): ReactNode {
  const war = useWar();
  const isNarrow = useIsNarrow();
  const { polity, shown, search } = filter;
  const [ticks, setTicks] = useState<ReadonlySet<Id<'unit'>>>(new Set());
  const unsearched = useMemo(() => rosterRows(war, { polity, shown }), [war, polity, shown]);
  const rows = useMemo(() => searchRows(war, unsearched, search), [war, unsearched, search]);
  // Only what is in view can be acted on, so that a filter never hides part of an order.
  const ticked = rows.filter(({ unit }) => ticks.has(unit.id));
  const tickedUnits = ticked.map(({ unit }) => unit);

  const tickColumn: DataColumn<RosterRow> = {
    key: 'tick',
    width: 34,
    title: (
      <Checkbox
        aria-label={say('Tick every {unit} shown')}
        checked={ticked.length === rows.length}
        indeterminate={ticked.length > 0 && ticked.length < rows.length}
        onChange={() => setTicks(new Set(ticked.length > 0 ? [] : rows.map(({ unit }) => unit.id)))}
      />
    ),
    cell: ({ unit: { id }, label }) => (
      <Checkbox
        aria-label={`Tick ${label}`}
        checked={ticks.has(id)}
        onChange={() => setTicks(new Set(ticks.has(id) ? [...ticks].filter((each) => each !== id) : [...ticks, id]))}
      />
    ),
  };

  if (war.all('unit').length === 0) return <NoArmy />;
  return (
    <Panel flush fill>
      <div className={`toolbar ${classes.rosterBar}`}>
        <ListFilter
          label="Search the roster"
          placeholder="Name, place, gear, ability…"
          filter={filter}
          onFilter={onFilter}
        />
        <NativeSelect
          aria-label={say('{Units} shown')}
          mr="auto"
          flex="none"
          data={Object.entries(SHOWN).map(([value, label]) => ({ value, label: say(label) }))}
          value={shown}
          onChange={({ currentTarget }) => onFilter({ shown: currentTarget.value as RosterFilter['shown'] })}
        />
        <CommandBar
          commands={unitCommands(war, tickedUnits)}
          unavailable={ticked.length === 0 && say('Tick {a unit} first')}
        />
      </div>
      <DataTable
        label="Roster"
        rows={rows}
        columns={[tickColumn, ...(isNarrow ? NARROW_COLUMNS : WIDE_COLUMNS)]}
        rowHeight={isNarrow ? 44 : undefined}
        rowKey={({ unit }) => unit.id}
        isSelected={({ unit }) => ticks.has(unit.id)}
        empty={<Empty title={say('No {unit} matches')}>{say('Clear the search, or show other {units}.')}</Empty>}
      />
      <div className={classes.totals} role="status">
        {ticked.length > 0 ? `Ticked: ${totalsOf(war, ticked, shown)}` : totalsOf(war, rows, shown)}
      </div>
    </Panel>
  );
}

function totalsOf(war: War, rows: readonly RosterRow[], shown: RosterFilter['shown']): string {
  const weekly = rows.reduce(
    (sum, { unit, figures }) => sum + (unit.polity && !isInReserve(war, unit) ? figures.consumption.value : 0),
    0,
  );
  const totals = [counted(rows.length, say('{unit}')), counted(menIn(rows.map(({ unit }) => unit)), 'man', 'men')];
  return (shown === 'former' ? totals : [...totals, `${bp(weekly)} a week`]).join(' · ');
}

function NoArmy(): ReactNode {
  return (
    <Empty
      icon={IconFlag}
      title="No banners raised"
      action={
        <>
          <Button onClick={() => openMuster()}>{say('Muster the first {unit}')}</Button>
          <Button variant="default" onClick={openRosterImport}>
            Import a roster
          </Button>
        </>
      }
    >
      {say('{A unit} needs only a name, a size and a few figures for its soldiers. You see its cost before paying.')}
    </Empty>
  );
}
