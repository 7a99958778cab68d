import { createContext, type ReactNode, useContext, useEffect, useState } from 'react';
import classes from './display.module.css';

const LEAF_MS = 9000;

/** The time from which pages are turned. The display and the GM's mirror share it, and so turn together. */
export const TurningFrom = createContext(0);

/** The part of a list to show now, and "2 of 3" if there is more than one. */
export function useLeaf<Each>(list: readonly Each[], most: number): { shown: readonly Each[]; leaf: string | null } {
  const from = useContext(TurningFrom);
  const [, setTurns] = useState(0);
  const leaves = Math.ceil(list.length / most);
  const passed = Math.max(0, Date.now() - from);
  useEffect(() => {
    if (leaves <= 1) return;
    const timer = setTimeout(() => setTurns((turns) => turns + 1), LEAF_MS - (passed % LEAF_MS));
    return () => clearTimeout(timer);
  });
  if (leaves <= 1) return { shown: list, leaf: null };
  const [open, each] = [Math.floor(passed / LEAF_MS) % leaves, Math.ceil(list.length / leaves)];
  return { shown: list.slice(open * each, (open + 1) * each), leaf: `${open + 1} of ${leaves}` };
}

export function Leaf({ children }: { children: string | null }): ReactNode {
  return children && <span className={classes.leaf}>{children}</span>;
}
