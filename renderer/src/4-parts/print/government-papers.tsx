import { NativeSelect } from '@mantine/core';
import { plain } from '@warledger/shared/1-core/text/format';
import type { Id } from '@warledger/shared/1-core/values/ids';
import { refuse, unwrap } from '@warledger/shared/1-core/values/result';
import { dateOf } from '@warledger/shared/3-war/calendar/dates';
import { isKind } from '@warledger/shared/3-war/campaign/records';
import { governmentsOf, storedGovernment } from '@warledger/shared/3-war/government/records';
import type { Polity } from '@warledger/shared/3-war/polity/records';
import { politySheet } from '@warledger/shared/5-papers/reports/polity-sheet';
import { turnReport } from '@warledger/shared/5-papers/reports/turn-report';
import type { ReactNode } from 'react';
import { useCallback, useState } from 'react';
import { host } from '../../1-base/host/host';
import { historyIndex, useIndexed } from '../../3-session/index/live-index';
import { useWar } from '../../3-session/mirror/hooks';
import { recordOptions } from '../forms/options';
import type { Compose } from './Preview';
import { Preview } from './Preview';

type PaperChoices = { polity?: Id<'polity'> };

/** The one asked for, or else the players'. */
function usePolityAmong(polities: Polity[], given: PaperChoices['polity']): [Id<'polity'> | undefined, ReactNode] {
  const [chosen, setChosen] = useState<string | undefined>(given);
  const polity = polities.find(({ id }) => id === chosen) ?? polities.find(({ players }) => players) ?? polities[0];
  const field = polities.length > 1 && (
    <NativeSelect
      label="Government of"
      data={recordOptions(polities)}
      value={polity?.id}
      onChange={({ currentTarget }) => setChosen(currentTarget.value)}
    />
  );
  return [polity?.id, field];
}

export function PolitySheetPreview({ polity: given }: PaperChoices): ReactNode {
  const now = useWar();
  const [polity, field] = usePolityAmong(
    governmentsOf(now).map((government) => now.get(government.polity)),
    given,
  );
  const compose = useCallback<Compose>(
    async (war, audience) =>
      politySheet(
        war,
        audience,
        polity ?? refuse('Nobody is governed'),
        await historyIndex.read((index) => index.all('census')),
      ),
    [polity],
  );
  return <Preview compose={compose}>{field}</Preview>;
}

/** Any past turn, even of a polity that has since been retired or kept by hand. */
export function TurnReportPreview({
  polity: given,
  report: asked,
}: PaperChoices & { report?: Id<'turnReport'> }): ReactNode {
  const now = useWar();
  const [polity, field] = usePolityAmong(
    now.all('government').map((government) => now.get(government.polity)),
    given,
  );
  const [chosen, setChosen] = useState<string | undefined>(asked);
  const turns = useIndexed('turnReport', (index) => index.all('turnReport'), [])
    ?.filter((turn) => turn.polity === polity)
    .reverse();
  const id =
    turns?.find((turn) => turn.id === chosen)?.id ??
    (turns ? undefined : asked) ??
    storedGovernment(now, polity ?? null)?.lastReport;
  const compose = useCallback<Compose>(
    async (war, audience) => {
      const [report] = unwrap(
        await host.call('history.records', { ids: [id ?? refuse('No turn has been played yet')] }),
      );
      if (!report || !isKind(report, 'turnReport'))
        refuse('That turn is not in this campaign. It may have been undone');
      return turnReport(war, audience, report);
    },
    [id],
  );
  return (
    <Preview compose={compose}>
      {field}
      {id && turns && (
        <NativeSelect
          label="Turn"
          data={turns.map(({ id: value, number, day }) => ({
            value,
            label: `${plain(number)}: ${dateOf(now.settings.calendar, day)}`,
          }))}
          value={id}
          onChange={({ currentTarget }) => setChosen(currentTarget.value)}
        />
      )}
    </Preview>
  );
}
