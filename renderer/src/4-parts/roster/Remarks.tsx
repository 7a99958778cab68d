import { counted } from '@warledger/shared/1-core/text/format';
import type { ReactNode } from 'react';
import classes from './roster.module.css';

const SHOWN_AT_ONCE = 500;

/** What was passed over or taken loosely, so that nothing is dropped unseen. */
export function Remarks({ remarks }: { remarks: string[] }): ReactNode {
  if (remarks.length === 0) return null;
  return (
    // biome-ignore lint/a11y/noNoninteractiveTabindex: a scrolling region must be reachable from the keyboard
    <section className={classes.remarks} aria-label="Remarks" tabIndex={0}>
      <div className="caption">Remarks ({remarks.length})</div>
      {remarks.slice(0, SHOWN_AT_ONCE).map((remark, place) => (
        <div key={place}>{remark}</div>
      ))}
      {remarks.length > SHOWN_AT_ONCE && <div>And {counted(remarks.length - SHOWN_AT_ONCE, 'more', 'more')}</div>}
    </section>
  );
}
