import type { Report } from '@warledger/shared/battle/report';
import type { Id } from '@warledger/shared/campaign/ids';
import { isKind } from '@warledger/shared/campaign/records';
import { refuse, unwrap } from '@warledger/shared/campaign/result';
import type { PhaseLog } from '@warledger/shared/engine/log';
import { host } from '../host/host';

export async function readPhases(ids: Id<'phase'>[]): Promise<PhaseLog[]> {
  return unwrap(await host.call('history.records', { ids })).filter((record) => isKind(record, 'phase'));
}

/** A report and its phases, from the campaign itself and not from the index. */
export async function readReport(id: Id<'report'>): Promise<[Report, PhaseLog[]]> {
  const [report] = unwrap(await host.call('history.records', { ids: [id] }));
  if (!report || !isKind(report, 'report')) refuse('That battle is not in this campaign. It may have been undone');
  return [report, await readPhases(report.phases)];
}
