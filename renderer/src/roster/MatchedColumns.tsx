import { Alert, Button, NativeSelect } from '@mantine/core';
import { COLUMNS, type Column, headingOf } from '@warledger/shared/roster/columns';
import type { Reading } from '@warledger/shared/roster/reading';
import type { ReactNode } from 'react';
import classes from './roster.module.css';

const OPTIONS = [
  { value: '', label: 'Not read' },
  ...COLUMNS.map((column) => ({ value: column, label: headingOf(column) })),
];

interface Props {
  headings: string[];
  reading: Reading;
  onMatch: (place: number, column: Column | null) => void;
}

/** What is read from under each of the file's headings, which the GM can change. */
export function MatchedColumns({ headings, reading: { columns, problems }, onMatch }: Props): ReactNode {
  return (
    <>
      <fieldset className={classes.columns}>
        <legend className="caption">Each heading is read as</legend>
        {headings.map(
          (heading, place) =>
            heading && (
              <NativeSelect
                key={place}
                label={heading}
                title={heading}
                mod={{ unread: !columns[place] }}
                data={OPTIONS}
                value={columns[place] ?? ''}
                onChange={({ currentTarget }) => onMatch(place, (currentTarget.value as Column) || null)}
              />
            ),
        )}
      </fieldset>
      {problems.length > 0 && (
        <Alert color="red" p="xs">
          {problems.map(({ message, place }) => (
            <div key={message}>
              {message}.{' '}
              {place !== undefined && (
                <Button size="compact-xs" variant="default" onClick={() => onMatch(place, null)}>
                  Do not read “{headings[place]?.slice(0, 30)}”
                </Button>
              )}
            </div>
          ))}
        </Alert>
      )}
    </>
  );
}
