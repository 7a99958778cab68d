import type { ReactNode } from 'react';
import classes from './kit.module.css';

/** A closing number or bracket is what tells "Heavy Infantry 2" from "Heavy Infantry 3". */
const ENDING = /^(.+?)((?: (?:#?\d{1,4}|[IVX]{1,5}|[A-Z]|\([^()]{1,16}\))){0,3})$/su;

/** A name on one line. Where there is no room it is cut in the middle, and shown whole on hover. */
export function Name({ children }: { children: string }): ReactNode {
  const [, stem, ending] = ENDING.exec(children) ?? [];
  return (
    <span className={classes.name} title={children}>
      <span>{stem}</span>
      {ending && <span>{ending}</span>}
    </span>
  );
}
