import type { Id } from '@warledger/shared/1-core/values/ids';
import { refuse, unwrap } from '@warledger/shared/1-core/values/result';
import type { PhaseLog } from '@warledger/shared/2-rules/engine/log';
import type { Report } from '@warledger/shared/3-war/battle/report';
import { isKind } from '@warledger/shared/3-war/campaign/records';
import type { War } from '@warledger/shared/3-war/campaign/war';
import { composeBattleReport } from '@warledger/shared/5-papers/reports/battle-report';
import type { Audience, Printout } from '@warledger/shared/5-papers/reports/printout';
import { host } from '../../1-base/host/host';

/** A phase holds about one event for each unit. */
const EVENTS_AT_ONCE = 3000;
const BUSY_MS = 20;

export async function readPhases(ids: Id<'phase'>[]): Promise<PhaseLog[]> {
  return unwrap(await host.call('history.records', { ids })).filter((record) => isKind(record, 'phase'));
}

/** A report and its printout, from the campaign itself and not from the index. A huge one is made a little at a time. */
export async function readReport(war: War, audience: Audience, id: Id<'report'>): Promise<[Report, Printout]> {
  const [report] = unwrap(await host.call('history.records', { ids: [id] }));
  if (!report || !isKind(report, 'report')) refuse('That battle is not in this campaign. It may have been undone');
  const logs: PhaseLog[] = [];
  const batch = Math.ceil(EVENTS_AT_ONCE / report.forces.length);
  for (let from = 0; from < report.phases.length; from += batch) {
    logs.push(...(await readPhases(report.phases.slice(from, from + batch))));
  }
  return [report, await withPauses(composeBattleReport(war, audience, report, logs))];
}

async function withPauses<T>(work: Generator<void, T>): Promise<T> {
  for (let since = performance.now(); ; ) {
    const step = work.next();
    if (step.done) return step.value;
    if (performance.now() - since < BUSY_MS) continue;
    await new Promise((resume) => setTimeout(resume));
    since = performance.now();
  }
}
