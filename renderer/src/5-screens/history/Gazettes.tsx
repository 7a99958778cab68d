import { IconNews, IconPrinter } from '@tabler/icons-react';
import { lastEvening } from '@warledger/shared/5-papers/gazette/records';
import { type ReactNode, useCallback } from 'react';
import { Command } from '../../2-kit/buttons';
import { Empty } from '../../2-kit/Empty';
import { FaultAlert } from '../../2-kit/FaultAlert';
import { Panel } from '../../2-kit/Panel';
import { RuledList, RuledRow } from '../../2-kit/RuledList';
import { Indexing } from '../../3-session/index/Indexing';
import { useFetched } from '../../3-session/index/use-fetched';
import { useWar } from '../../3-session/mirror/hooks';
import { endEvening, printGazette } from '../../4-parts/gazette/open';
import { recordsAfter } from '../../4-parts/gazette/read-history';

export function Gazettes(): ReactNode {
  const evening = lastEvening(useWar());
  const { value: gazettes, fault } = useFetched(
    useCallback(() => (evening ? recordsAfter('gazette', 0) : []), [evening]),
  );
  if (!gazettes) return fault ? <FaultAlert fault={fault} /> : <Indexing />;
  return (
    <Panel flush fill>
      {gazettes.length === 0 ? (
        <Empty icon={IconNews} title="No gazette yet" action={<Command onClick={endEvening}>End the evening</Command>}>
          {evening
            ? 'The earlier ones are in the volume before this one.'
            : 'Ending an evening drafts the news for your players, and keeps it here.'}
        </Empty>
      ) : (
        <RuledList>
          {gazettes.toReversed().map(({ id, number, name, dates, headline }) => (
            <RuledRow
              key={id}
              name={`No. ${number}: ${headline || name}`}
              actions={
                <Command
                  icon={IconPrinter}
                  flex="none"
                  aria-label={`Read or print No. ${number}`}
                  onClick={() => printGazette(id)}
                >
                  Read or print
                </Command>
              }
            >
              {dates}
            </RuledRow>
          ))}
        </RuledList>
      )}
    </Panel>
  );
}
