import type { ReactNode } from 'react';
import { Name } from '../../2-kit/Name';
import classes from './forecast.module.css';

/** A piece of counsel on one line. A long name gives way, so that the counsel itself can be read. */
export function ForWhom({ who, what }: { who?: string; what: string }): ReactNode {
  return (
    <div className={classes.forWhom}>
      {who && (
        <b>
          <Name>{who}</Name>:{' '}
        </b>
      )}
      <Name>{what}</Name>
    </div>
  );
}
