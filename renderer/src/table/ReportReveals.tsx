import { type Id, serialOf } from '@warledger/shared/campaign/ids';
import { revealedNow } from '@warledger/shared/reports/witness';
import type { ReactNode } from 'react';
import { Indexing } from '../history/index/Indexing';
import { useIndexed } from '../history/index/live-index';
import { DialogButtons } from '../kit/DialogButtons';
import { openDialog } from '../kit/dialogs';
import { act } from '../session/act';
import { useWar } from '../session/hooks';
import { Reveals } from './Reveals';

export function openReportReveals(report: Id<'report'>): void {
  void openDialog({ title: 'What the players know', size: 680 }, <ReportReveals report={report} />);
}

function ReportReveals({ report }: { report: Id<'report'> }): ReactNode {
  const war = useWar();
  const battle = useIndexed('report', (db) => db.report.get(serialOf(report)), [report]);
  return (
    <>
      {battle ? (
        <Reveals
          title={battle.name}
          units={battle.forces.map((force, key) => ({ ...force, key, revealed: revealedNow(war, force) }))}
          reveal={(forces, revealed) => act('report.reveal', { report, forces, revealed })}
        />
      ) : (
        <Indexing />
      )}
      <DialogButtons cancel="Done" />
    </>
  );
}
