import { createContext, type ReactNode, useContext, useEffect, useState } from 'react';
import classes from './display.module.css';

const PAGE_MS = 9000;

/** The time from which pages are turned. The display and the GM's miniature share it, and so turn together. */
export const TurningFrom = createContext(0);

/** The part of a list to show now, and "2 of 3" if there is more than one. */
export function usePaging<Each>(
  list: readonly Each[],
  most: number,
): { shown: readonly Each[]; pageNumber: string | null } {
  const from = useContext(TurningFrom);
  const [, setTurns] = useState(0);
  const pages = Math.ceil(list.length / most);
  const passed = Math.max(0, Date.now() - from);
  useEffect(() => {
    if (pages <= 1) return;
    const timer = setTimeout(() => setTurns((turns) => turns + 1), PAGE_MS - (passed % PAGE_MS));
    return () => clearTimeout(timer);
  });
  if (pages <= 1) return { shown: list, pageNumber: null };
  const [open, each] = [Math.floor(passed / PAGE_MS) % pages, Math.ceil(list.length / pages)];
  return { shown: list.slice(open * each, (open + 1) * each), pageNumber: `${open + 1} of ${pages}` };
}

export function PageNumber({ children }: { children: string | null }): ReactNode {
  return children && <span className={classes.pageNumber}>{children}</span>;
}
