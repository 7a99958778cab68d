import { Table as Grid, Group, Stack, TextInput } from '@mantine/core';
import { IconRestore } from '@tabler/icons-react';
import { readNumber } from '@warledger/shared/1-core/text/read-number';
import type { CellAddress } from '@warledger/shared/3-war/custom-rules/table-edits';
import { cellsOf, type RuleColumn, type RuleTable } from '@warledger/shared/3-war/rule-tables/table';
import { type ReactNode, useState } from 'react';
import { Command } from '../../../2-kit/buttons';
import { FaultAlert } from '../../../2-kit/FaultAlert';
import { act } from '../../../3-session/mirror/act';
import { useWar } from '../../../3-session/mirror/hooks';
import { say } from '../../../3-session/mirror/words';
import classes from '../scenes.module.css';

export function EditableTable({ table }: { table: RuleTable }): ReactNode {
  const war = useWar();
  const [faults, setFaults] = useState<Record<string, string | null>>({});
  // Restoring the table also drops whatever was typed into it and refused.
  const [restored, setRestored] = useState(0);
  const { id, title, about, source, rowLabel } = table;
  const columns = Object.entries(table.columns);
  const rows = Object.entries(table.rows);
  const edited = war.all('tableEdit').some((edit) => edit.table === id);
  const restore = async (): Promise<void> => {
    if (!(await act('table.reset', { table: id }))) return;
    setFaults({});
    setRestored(restored + 1);
  };
  return (
    <Stack gap={6}>
      <Group justify="space-between" wrap="nowrap" align="flex-start">
        <div>
          {say(about)}
          <div className={classes.quiet}>
            Source: {source}
            {rows.some(([, row]) => row.standIns) && ' · Figures in dashed boxes are stand-ins, not the book’s.'}
            {edited && ' · Your changes are in bold.'}
          </div>
        </div>
        <Command icon={IconRestore} flex="none" unavailable={!edited && 'Nothing has been changed'} onClick={restore}>
          Restore
        </Command>
      </Group>
      <Grid
        aria-label={say(title)}
        horizontalSpacing={3}
        verticalSpacing={3}
        maw={columns.length > 4 ? undefined : 620}
      >
        <Grid.Thead>
          <Grid.Tr>
            <Grid.Th>{say(rowLabel)}</Grid.Th>
            {columns.map(([key, { label }]) => (
              <Grid.Th key={key}>{label}</Grid.Th>
            ))}
          </Grid.Tr>
        </Grid.Thead>
        <Grid.Tbody key={restored}>
          {rows.map(([row, { name, cells: usual, standIns, source: own }]) => {
            const cells = cellsOf(war, table, row);
            return (
              <Grid.Tr key={row}>
                <Grid.Td w={own ? 190 : undefined}>
                  <b style={{ textTransform: name.includes(' ') ? undefined : 'capitalize' }}>{say(name)}</b>
                  {own && <div className={classes.quiet}>{own}</div>}
                </Grid.Td>
                {columns.map(([column, heading]) => {
                  const value = cells[column] ?? null;
                  const state = value !== usual[column] ? 'edited' : standIns?.includes(column) ? 'stand-in' : 'usual';
                  return (
                    <Grid.Td key={column}>
                      {value === null ? (
                        '–'
                      ) : (
                        <Cell
                          address={{ table: id, row, column }}
                          label={`${say(name)}: ${heading.label}`}
                          {...{ heading, value, state }}
                          setFault={(fault) => setFaults((all) => ({ ...all, [`${row} ${column}`]: fault }))}
                        />
                      )}
                    </Grid.Td>
                  );
                })}
              </Grid.Tr>
            );
          })}
        </Grid.Tbody>
      </Grid>
      <div className={classes.tableFault}>
        {Object.entries(faults).map(([cell, fault]) => (
          <FaultAlert key={cell} fault={fault} />
        ))}
      </div>
    </Stack>
  );
}

interface CellProps {
  address: CellAddress;
  label: string;
  heading: RuleColumn;
  value: number | string;
  state: string;
  setFault: (fault: string | null) => void;
}

/** Stores what was typed when the GM presses Enter or moves on. */
function Cell({ address, label, heading, value, state, setFault }: CellProps): ReactNode {
  const [typed, setTyped] = useState<string | null>(null);
  const [refused, setRefused] = useState(false);

  const store = async (): Promise<void> => {
    if (typed === null) return;
    const figure = (heading.kind === 'number' ? readNumber(typed) : null) ?? typed;
    const input = { ...address, value: figure };
    const stored =
      figure === value ||
      (await act('table.edit', input, { onFailure: ({ message }) => setFault(`${label}. ${message}.`) }));
    setRefused(!stored);
    if (!stored) return;
    setTyped(null);
    setFault(null);
  };
  return (
    <TextInput
      className={classes.cell}
      mod={{ edited: state === 'edited', 'stand-in': state === 'stand-in' }}
      aria-label={state === 'stand-in' ? `${label} (a stand-in)` : label}
      miw={46}
      maw={heading.kind === 'text' ? undefined : 90}
      error={refused}
      value={typed ?? value}
      onChange={({ currentTarget }) => setTyped(currentTarget.value)}
      onBlur={store}
      onKeyDown={({ key, repeat }) => key === 'Enter' && !repeat && store()}
    />
  );
}
