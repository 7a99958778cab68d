import type { Id } from '@warledger/shared/1-core/values/ids';
import { unwrap } from '@warledger/shared/1-core/values/result';
import {
  TURN_PHASE_NAMES,
  TURN_PHASES,
  type TurnLine,
  type TurnReport,
} from '@warledger/shared/3-war/government/turn-records';
import { type ReactNode, useCallback } from 'react';
import { host } from '../../../1-base/host/host';
import { useFetched } from '../../../3-session/index/use-fetched';
import classes from './turn.module.css';

export function TurnLog({ log }: { log: readonly TurnLine[] }): ReactNode {
  return (
    <div className={classes.log}>
      {TURN_PHASES.filter((phase) => log.some((line) => line.phase === phase)).map((phase) => (
        <div key={phase}>
          <h3 className="caption">{TURN_PHASE_NAMES[phase]}</h3>
          {log.map(
            (line, place) =>
              line.phase === phase && (
                <p key={place}>
                  {line.secret && <i>Secret: </i>}
                  {line.text}
                </p>
              ),
          )}
        </div>
      ))}
    </div>
  );
}

export function ReportLog({ report }: { report: Id<'turnReport'> }): ReactNode {
  const read = useCallback(async () => unwrap(await host.call('history.records', { ids: [report] })), [report]);
  const { value, fault } = useFetched(read);
  return fault ?? <TurnLog log={(value?.[0] as TurnReport | undefined)?.log ?? []} />;
}
