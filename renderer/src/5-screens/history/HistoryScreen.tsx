import { IconFeather } from '@tabler/icons-react';
import type { Id } from '@warledger/shared/1-core/values/ids';
import type { ReactNode } from 'react';
import { useLocation, useRoute } from 'wouter';
import { Command } from '../../2-kit/buttons';
import { Page } from '../../2-kit/Page';
import { PageTabs } from '../../2-kit/PageTabs';
import { openNewNote } from '../../4-parts/history/NoteForm';
import { PrintMenu } from '../../4-parts/print/PrintMenu';
import { Battles } from './Battles';
import { Charts } from './Charts';
import { Chronicle } from './Chronicle';
import { Gazettes } from './Gazettes';
import { PastWeek } from './PastWeek';
import { ReportPage } from './ReportPage';

const CHRONICLE = { route: '/history', name: 'Chronicle', view: <Chronicle /> };
const TABS = [
  CHRONICLE,
  { route: '/history/battles', name: 'Battles', view: <Battles /> },
  { route: '/history/gazettes', name: 'Gazettes', view: <Gazettes /> },
  { route: '/history/money', name: 'Treasury charts', view: <Charts of="money" /> },
  { route: '/history/fortunes', name: 'Battle charts', view: <Charts of="battles" /> },
  { route: '/history/weeks', name: 'Past weeks', view: <PastWeek /> },
];
const NAMES = Object.fromEntries(TABS.map(({ route, name }) => [route, name]));

export function HistoryScreen(): ReactNode {
  const [route] = useLocation();
  const [, report] = useRoute('/history/report/:id');
  if (report) return <ReportPage id={report.id as Id<'report'>} />;
  const open = TABS.findLast((tab) => route.startsWith(tab.route)) ?? CHRONICLE;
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
      <PageTabs tabs={NAMES} open={open.route}>
        {open.view}
      </PageTabs>
    </Page>
  );
}
