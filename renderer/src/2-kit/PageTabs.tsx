import { Tabs } from '@mantine/core';
import type { ReactNode } from 'react';
import { navigate } from '../1-base/routes/location';
import classes from './tabs.module.css';

interface Props {
  /** Each tab's name, by its route. */
  tabs: Record<string, string>;
  open: string;
  children: ReactNode;
}

/** The parts of one screen, in a `fill` page. */
export function PageTabs({ tabs, open, children }: Props): ReactNode {
  return (
    <Tabs className={classes.tabs} value={open} onChange={(route) => route && navigate(route)}>
      <Tabs.List>
        {Object.entries(tabs).map(([route, name]) => (
          <Tabs.Tab key={route} value={route}>
            {name}
          </Tabs.Tab>
        ))}
      </Tabs.List>
      <Tabs.Panel value={open} className={classes.tab}>
        {children}
      </Tabs.Panel>
    </Tabs>
  );
}
