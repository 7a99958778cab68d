import { Alert } from '@mantine/core';
import { bp, signed } from '@warledger/shared/1-core/text/format';
import type { Id } from '@warledger/shared/1-core/values/ids';
import { weekOf } from '@warledger/shared/3-war/calendar/dates';
import type { War } from '@warledger/shared/3-war/campaign/war';
import { leviesTaxes } from '@warledger/shared/3-war/government/taxes';
import { columnName } from '@warledger/shared/3-war/marches/column';
import { netOf, type Outlook, outlookOf } from '@warledger/shared/4-time/outlook/outlook';
import { type ReactNode, useDeferredValue, useMemo } from 'react';
import { useWar } from '../../3-session/mirror/hooks';
import { useOutlook } from './use-outlook';

interface Props {
  polity: Id<'polity'>;
  /** The campaign as the purchase would leave it. */
  after: War;
}

/** How a purchase would move the week that the treasury runs dry, and the weeks in which units leave. */
export function PurchaseOutlook({ polity, after }: Props): ReactNode {
  const war = useWar();
  const before = useOutlook(polity);
  const deferred = useDeferredValue(after);
  const then = useMemo(() => outlookOf(deferred, polity), [deferred, polity]);
  if (!before || !then) return null;

  const sooner = (week: number | null, was: number | null | undefined): boolean =>
    week !== null && week < (was ?? Infinity);
  const hastened = [...then.leaving.values()].filter(
    ({ unit, week, departure }) => departure !== 'lingers' && sooner(week, before.leaving.get(unit.id)?.week),
  );
  const [first] = hastened;
  return (
    <Alert
      color={sooner(then.dryWeek, before.dryWeek) ? 'orange' : 'gray'}
      p="xs"
      role="status"
      title={verdict(war, before, then)}
    >
      {then.polity.treasury !== before.polity.treasury && `${bp(then.polity.treasury)} would be left. `}
      Each week brings {signed(netOf(then))} BP
      {netOf(then) === netOf(before) ? ', as now' : `, instead of ${signed(netOf(before))}`}.{' '}
      {leviesTaxes(war, then.polity) && 'Taxes count at their average, and a failed check brings none. '}
      {first && `${columnName(hastened.map(({ unit }) => unit))} would leave unpaid, from week ${first.week}.`}
    </Alert>
  );
}

function verdict(war: War, { dryWeek: was }: Outlook, { dryWeek }: Outlook): string {
  if (dryWeek === null) return was === null ? 'The treasury can bear it' : 'The treasury would no longer run dry';
  const change =
    was === null ? 'though it lasts as things stand' : was === dryWeek ? 'as it does now' : `instead of week ${was}`;
  return `The treasury would run dry ${dryWeek === weekOf(war.day) ? 'this week' : `in week ${dryWeek}`}, ${change}`;
}
