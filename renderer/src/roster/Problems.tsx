import { TextInput } from '@mantine/core';
import { counted } from '@warledger/shared/figures/format';
import { type Column, headingOf } from '@warledger/shared/roster/columns';
import type { Reading } from '@warledger/shared/roster/reading';
import type { ReactNode } from 'react';
import { Entries, Entry } from '../army/Entries';
import { Command } from '../kit/buttons';
import { Panel } from '../kit/Panel';

const SHOWN_AT_ONCE = 20;

interface Props {
  rows: Reading['rows'];
  columns: Reading['columns'];
  onMend: (row: number, place: number, cell: string) => void;
  onLeaveOut: (row: number) => void;
}

/** Each value that cannot be read, with a field to retype it in. */
export function Problems({ rows, columns, onMend, onLeaveOut }: Props): ReactNode {
  const problems = rows.flatMap((row) =>
    row.problems.filter(({ doubt }) => !doubt).map((problem) => ({ ...problem, row })),
  );
  if (problems.length === 0) return null;
  const rest = problems.length > SHOWN_AT_ONCE ? `, of which the first ${SHOWN_AT_ONCE}` : '';
  return (
    <Panel flush band="var(--loss)" title={`${counted(problems.length, 'problem')}${rest}`}>
      <Entries>
        {problems.slice(0, SHOWN_AT_ONCE).map(({ row: { number, cells }, column, message }) => {
          const place = column ? placeOf(columns, column) : -1;
          const mend = (cell: string): void => onMend(number, place, cell.trim());
          return (
            <Entry
              key={`${number} ${message}`}
              name={`Row ${number}`}
              note={message}
              actions={
                <>
                  {column && place >= 0 && (
                    <TextInput
                      w={220}
                      aria-label={`Retype ${headingOf(column)} in row ${number}`}
                      placeholder="Retype it, then Enter"
                      defaultValue={cells[place]}
                      onBlur={({ currentTarget }) => mend(currentTarget.value)}
                      onKeyDown={({ key, currentTarget }) => key === 'Enter' && mend(currentTarget.value)}
                    />
                  )}
                  <Command aria-label={`Leave out row ${number}`} onClick={() => onLeaveOut(number)}>
                    Leave out
                  </Command>
                </>
              }
            />
          );
        })}
      </Entries>
    </Panel>
  );
}

/** A missing size can be mended under Men, where that is the column that the roster has. */
function placeOf(columns: Reading['columns'], column: Column): number {
  return columns.indexOf(column === 'size' && !columns.includes('size') ? 'men' : column);
}
