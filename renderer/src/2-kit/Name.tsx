import type { ReactNode } from 'react';
import classes from './kit.module.css';

/** A closing number or bracket is what tells "Heavy Infantry 2" from "Heavy Infantry 3". */
const MARKS = /(?: (?:#?\d{1,4}|[IVX]{1,5}|[A-Z]|\([^()]{1,16}\))){1,3}$/u;
/** Very long names tend to begin alike, and to differ in their last word. */
const LAST_WORD = /(?<=.{36}) \S{1,10}$/su;

/** A name on one line. Where there is no room it is cut in the middle, and shown whole on hover. */
export function Name({ children }: { children: string }): ReactNode {
  const [ending = ''] = MARKS.exec(children) ?? LAST_WORD.exec(children) ?? [];
  return (
    <span className={classes.name} title={children}>
      <span>{children.slice(0, children.length - ending.length)}</span>
      {ending && <span>{ending}</span>}
    </span>
  );
}
