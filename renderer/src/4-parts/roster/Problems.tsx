import { TextInput } from '@mantine/core';
import { counted } from '@warledger/shared/1-core/text/format';
import { headingOf, type RosterColumn } from '@warledger/shared/5-papers/roster/columns';
import type { RosterReading } from '@warledger/shared/5-papers/roster/reading';
import type { ReactNode } from 'react';
import { Command } from '../../2-kit/buttons';
import { Panel } from '../../2-kit/Panel';
import { RuledList, RuledRow } from '../../2-kit/RuledList';

const SHOWN_AT_ONCE = 20;

interface Props {
  rows: RosterReading['rows'];
  onRetype: (row: number, column: RosterColumn, cell: string) => void;
  onLeaveOut: (row: number) => void;
}

/** Each value that cannot be read, with a field to retype it in. */
export function Problems({ rows, onRetype, onLeaveOut }: Props): ReactNode {
  const problems = rows.flatMap((row) =>
    row.problems.filter(({ doubt, word }) => !doubt && !word).map((problem) => ({ ...problem, row })),
  );
  if (problems.length === 0) return null;
  const rest = problems.length > SHOWN_AT_ONCE ? `, of which the first ${SHOWN_AT_ONCE}` : '';
  return (
    <Panel flush band="var(--loss)" title={`${counted(problems.length, 'problem')}${rest}`}>
      <RuledList>
        {problems.slice(0, SHOWN_AT_ONCE).map(({ row: { number }, column, value = '', message }) => {
          const retype = (cell: string): void => {
            if (column && cell !== value) onRetype(number, column, cell.trim());
          };
          return (
            <RuledRow
              key={`${number} ${message}`}
              name={`Row ${number}`}
              note={message}
              actions={
                <>
                  {column && (
                    <TextInput
                      w={220}
                      aria-label={`Retype ${headingOf(column)} in row ${number}`}
                      placeholder="Retype it, then Enter"
                      defaultValue={value}
                      onBlur={({ currentTarget }) => retype(currentTarget.value)}
                      onKeyDown={({ key, repeat, currentTarget }) =>
                        key === 'Enter' && !repeat && retype(currentTarget.value)
                      }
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
      </RuledList>
    </Panel>
  );
}
