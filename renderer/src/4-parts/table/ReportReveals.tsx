import type { Id } from '@warledger/shared/1-core/values/ids';
import { revealedNow } from '@warledger/shared/5-papers/reports/witness';
import type { ReactNode } from 'react';
import { DialogButtons } from '../../2-kit/DialogButtons';
import { openDialog } from '../../2-kit/dialogs';
import { Indexing } from '../../3-session/index/Indexing';
import { useIndexed } from '../../3-session/index/live-index';
import { act } from '../../3-session/mirror/act';
import { useWar } from '../../3-session/mirror/hooks';
import { Reveals } from './Reveals';

export function openReportReveals(report: Id<'report'>): void {
  void openDialog({ title: 'What the players know', size: 680 }, <ReportReveals report={report} />);
}

function ReportReveals({ report }: { report: Id<'report'> }): ReactNode {
  const war = useWar();
  const battle = useIndexed('report', (index) => index.find('report', [report]), [report])?.[0];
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
