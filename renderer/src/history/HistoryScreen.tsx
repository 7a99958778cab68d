import { Tabs } from '@mantine/core';
import { IconFeather } from '@tabler/icons-react';
import type { Id } from '@warledger/shared/campaign/ids';
import type { ReactNode } from 'react';
import { useLocation, useRoute } from 'wouter';
import { Command } from '../kit/buttons';
import { Page } from '../kit/Page';
import { PrintMenu } from '../print/PrintMenu';
import { Battles } from './Battles';
import { Charts } from './Charts';
import { Chronicle } from './Chronicle';
import classes from './history.module.css';
import { openNewNote } from './NoteForm';
import { PastWeek } from './PastWeek';
import { ReportPage } from './ReportPage';

const TABS = [
  { route: '/history', name: 'Chronicle', view: <Chronicle /> },
  { route: '/history/battles', name: 'Battles', view: <Battles /> },
  { route: '/history/money', name: 'Treasury charts', view: <Charts of="money" />, scrolls: true },
  { route: '/history/fortunes', name: 'Battle charts', view: <Charts of="battles" />, scrolls: true },
  { route: '/history/weeks', name: 'Past weeks', view: <PastWeek /> },
];

export function HistoryScreen(): ReactNode {
  const [route, navigate] = useLocation();
  const [, report] = useRoute('/history/report/:id');
  if (report) return <ReportPage id={report.id as Id<'report'>} />;
  return (
    <Page
      title="History"
      fill
      actions={
        <>
          <PrintMenu />
          <Command variant="filled" icon={IconFeather} onClick={() => openNewNote()}>
            Add a note
          </Command>
        </>
      }
    >
      <Tabs
        className={classes.tabs}
        value={TABS.findLast((tab) => route.startsWith(tab.route))?.route}
        onChange={(to) => to && navigate(to)}
      >
        <Tabs.List>
          {TABS.map((tab) => (
            <Tabs.Tab key={tab.route} value={tab.route}>
              {tab.name}
            </Tabs.Tab>
          ))}
        </Tabs.List>
        {TABS.map((tab) => (
          <Tabs.Panel key={tab.route} value={tab.route} className={classes.tab} mod={{ scrolls: tab.scrolls }}>
            {tab.view}
          </Tabs.Panel>
        ))}
      </Tabs>
    </Page>
  );
}
