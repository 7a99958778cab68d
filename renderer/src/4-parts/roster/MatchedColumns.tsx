import { Alert, Button, NativeSelect } from '@mantine/core';
import { columnsOf, type RosterColumn } from '@warledger/shared/5-papers/roster/columns';
import type { RosterReading } from '@warledger/shared/5-papers/roster/reading';
import type { ReactNode } from 'react';
import { useRuleSet } from '../../3-session/mirror/hooks';
import { rosterColumnName } from './column-name';
import classes from './roster.module.css';

interface Props {
  reading: RosterReading;
  onMatch: (heading: string, column: RosterColumn | null) => void;
}

/** What is read from under each of the file's headings, which the GM can change. */
export function MatchedColumns({ reading: { matches, problems }, onMatch }: Props): ReactNode {
  const options = columnsOf(useRuleSet().id).map((column) => ({ value: column, label: rosterColumnName(column) }));
  return (
    <>
      <fieldset className={classes.columns}>
        <legend className="caption">Each heading is read as</legend>
        {[...matches].map(([heading, column]) => (
          <NativeSelect
            key={heading}
            label={heading}
            title={heading}
            mod={{ unread: !column }}
            data={[{ value: '', label: 'Not read' }, ...options]}
            value={column ?? ''}
            onChange={({ currentTarget }) => onMatch(heading, (currentTarget.value as RosterColumn) || null)}
          />
        ))}
      </fieldset>
      {problems.length > 0 && (
        <Alert color="red" p="xs">
          {problems.map(({ message, heading, column }) => (
            <div key={message} className={classes.headingProblem}>
              {message}.
              {heading !== undefined && column && (
                <Button size="compact-xs" variant="default" onClick={() => onMatch(heading, column)}>
                  Read it as {rosterColumnName(column)}, unchanged
                </Button>
              )}
              {heading !== undefined && (
                <Button size="compact-xs" variant="default" onClick={() => onMatch(heading, null)}>
                  Do not read “{heading.slice(0, 30)}”
                </Button>
              )}
            </div>
          ))}
        </Alert>
      )}
    </>
  );
}
