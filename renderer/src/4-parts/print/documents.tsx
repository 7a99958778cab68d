import { Group, NativeSelect } from '@mantine/core';
import { IconEye } from '@tabler/icons-react';
import type { Id } from '@warledger/shared/1-core/values/ids';
import { refuse } from '@warledger/shared/1-core/values/result';
import { weekOf, weeksClosedBy } from '@warledger/shared/3-war/calendar/dates';
import type { War } from '@warledger/shared/3-war/campaign/war';
import { treasuryWeeks } from '@warledger/shared/5-papers/history/weeks';
import { chronicleOf, MOST_ENTRIES_PRINTED } from '@warledger/shared/5-papers/reports/chronicle';
import type { Audience, Printout } from '@warledger/shared/5-papers/reports/printout';
import { treasuryStatement } from '@warledger/shared/5-papers/reports/statement';
import { type ReactNode, useCallback, useState } from 'react';
import { Command } from '../../2-kit/buttons';
import { NumberInput } from '../../2-kit/NumberInput';
import { findEntries } from '../../3-session/index/chronicle';
import { allLedgerRows } from '../../3-session/index/hooks';
import { findPostings } from '../../3-session/index/ledger';
import { historyIndex } from '../../3-session/index/live-index';
import { readReport } from '../../3-session/index/read-report';
import { useAll, useWar } from '../../3-session/mirror/hooks';
import { say } from '../../3-session/mirror/words';
import { weekFault } from '../forms/typed-week';
import { openReportReveals } from '../table/ReportReveals';
import { type Compose, Preview } from './Preview';

type Polity = Id<'polity'> | undefined;
type Typed = number | string;

/** The weeks that a chronicle covers unless the GM says otherwise. */
const RECENT_WEEKS = 4;

export function ReportPreview({ id }: { id: Id<'report'> }): ReactNode {
  const compose = useCallback<Compose>(async (war, audience) => (await readReport(war, audience, id))[1], [id]);
  return (
    <Preview compose={compose}>
      <Command icon={IconEye} onClick={() => openReportReveals(id)}>
        What the players know
      </Command>
    </Preview>
  );
}

export function StatementPreview(given: { polity: Polity; week: number | undefined }): ReactNode {
  const now = useWar();
  const polities = now.all('polity');
  const [id, setId] = useState(given.polity ?? (polities.find(({ players }) => players) ?? polities[0])?.id);
  const [typed, setTyped] = useState<Typed>(given.week ?? Math.max(1, weeksClosedBy(now.day)));
  const compose = useCallback<Compose>(
    async (war, audience) => {
      const polity = war.get(id ?? refuse(say('Choose a {polity}')));
      const week = weekFrom(war, typed);
      const rows = await allLedgerRows({ polity: polity.id, fromWeek: week, toWeek: week });
      const postings = await historyIndex.read((index) => findPostings(index, { polity: polity.id }));
      return treasuryStatement(war, audience, {
        polity,
        week,
        rows,
        weeks: treasuryWeeks(postings, week).get(polity.id) ?? [],
      });
    },
    [id, typed],
  );
  return (
    <Preview compose={compose}>
      <PolityField value={id} onChange={setId} />
      <WeekField label="Week" value={typed} onChange={setTyped} />
    </Preview>
  );
}

export function ChroniclePrintPreview(): ReactNode {
  const thisWeek = weekOf(useWar().day);
  const [from, setFrom] = useState<Typed>(Math.max(1, thisWeek - RECENT_WEEKS));
  const [to, setTo] = useState<Typed>(thisWeek);
  const compose = useCallback<Compose>(
    async (war, audience) => {
      const span = { fromWeek: weekFrom(war, from), toWeek: weekFrom(war, to) };
      if (span.fromWeek > span.toWeek) refuse('The first week comes after the last');
      const entries = await historyIndex.read((index) => findEntries(index, span, MOST_ENTRIES_PRINTED + 1));
      return chronicleOf(war, audience, {
        ...span,
        entries,
        battles: await historyIndex.read((index) => index.all('report')),
      });
    },
    [from, to],
  );
  return (
    <Preview compose={compose}>
      <Group grow gap="xs" align="start">
        <WeekField label="From week" value={from} onChange={setFrom} />
        <WeekField label="To week" value={to} onChange={setTo} />
      </Group>
    </Preview>
  );
}

interface ByPolityProps {
  polity?: Polity;
  compose: (war: War, audience: Audience, polity: Polity) => Printout;
}

/** A document of every polity's forces, or of one's. */
export function ByPolityPreview({ polity: first, compose }: ByPolityProps): ReactNode {
  const [polity, setPolity] = useState(first);
  return (
    <Preview compose={useCallback<Compose>((war, audience) => compose(war, audience, polity), [compose, polity])}>
      <PolityField all value={polity} onChange={setPolity} />
    </Preview>
  );
}

function PolityField({
  all,
  value,
  onChange,
}: {
  all?: boolean;
  value: Polity;
  onChange: (id: Polity) => void;
}): ReactNode {
  const choices = useAll('polity').map(({ id, name }) => ({ value: id, label: name }));
  return (
    <NativeSelect
      label={say('{Polity}')}
      data={all ? [{ value: '', label: say('Every {polity}') }, ...choices] : choices}
      value={value ?? ''}
      onChange={(event) => onChange((event.currentTarget.value || undefined) as Polity)}
    />
  );
}

function WeekField(props: { label: string; value: Typed; onChange: (week: Typed) => void }): ReactNode {
  return <NumberInput {...props} error={weekFault(props.value, weekOf(useWar().day))} />;
}

function weekFrom(war: War, typed: Typed): number {
  const fault = weekFault(typed, weekOf(war.day));
  return fault ? refuse(fault) : Number(typed);
}
