import { Checkbox, Stack } from '@mantine/core';
import { counted } from '@warledger/shared/1-core/text/format';
import type { Id } from '@warledger/shared/1-core/values/ids';
import type { Troops } from '@warledger/shared/2-rules/model/troops';
import { mapOf } from '@warledger/shared/3-war/map/records';
import type { RosterColumn } from '@warledger/shared/5-papers/roster/columns';
import type { Answers } from '@warledger/shared/5-papers/roster/doubts';
import type { Mends } from '@warledger/shared/5-papers/roster/lists';
import type { Matches } from '@warledger/shared/5-papers/roster/matching';
import { hiddenRemark, type ReadRow, readTable } from '@warledger/shared/5-papers/roster/reading';
import type { RosterTable } from '@warledger/shared/5-papers/roster/table';
import { CREATE, type Meaning, mentionsIn, tiesToImport } from '@warledger/shared/5-papers/roster/ties';
import { type ReactNode, useMemo, useState } from 'react';
import { Command } from '../../2-kit/buttons';
import { DialogButtons } from '../../2-kit/DialogButtons';
import { useCloseDialog } from '../../2-kit/dialogs';
import { showNotice } from '../../2-kit/notices';
import { act } from '../../3-session/mirror/act';
import { useRuleSet, useWar } from '../../3-session/mirror/hooks';
import { say } from '../../3-session/mirror/words';
import { MatchedColumns } from './MatchedColumns';
import { Mentions } from './Mentions';
import { PreviewRows } from './PreviewRows';
import { Problems } from './Problems';
import { Questions } from './Questions';
import { Remarks } from './Remarks';
import { UnknownWords } from './UnknownWords';

/** What the GM has settled about one sheet. */
export interface SheetDecisions {
  answers: Answers;
  matches: Matches;
  mends: Mends;
  retyped: ReadonlyMap<number, Partial<Record<RosterColumn, string>>>;
  /** The rows that were ticked or unticked, by number. */
  ticks: ReadonlyMap<number, boolean>;
  /** What each name of a polity, commander or place stands for, by its key. */
  meanings: ReadonlyMap<string, Meaning>;
  holdPlaces: boolean;
}

export const NOTHING_SETTLED: SheetDecisions = {
  answers: {},
  matches: new Map(),
  mends: new Map(),
  retyped: new Map(),
  ticks: new Map(),
  meanings: new Map(),
  holdPlaces: false,
};

interface Props {
  table: RosterTable;
  /** What the rest of the file holds. */
  remarks: string[];
  settled: SheetDecisions;
  onSettle: (settled: SheetDecisions) => void;
  polity: string;
  paid: boolean;
  /** The fields that say what is read, and for whom. */
  children: ReactNode;
  onBack: () => void;
}

export function ImportPreview({ table, remarks, settled, onSettle, polity, paid, children, onBack }: Props): ReactNode {
  const war = useWar();
  const rules = war.all('rule');
  const ruleSet = useRuleSet();
  const close = useCloseDialog();
  const { answers, matches, mends, retyped, ticks, meanings, holdPlaces } = settled;
  const reading = useMemo(
    () => readTable(table, { answers, matches, mends, retyped, rules, ruleSet }),
    [table, answers, matches, mends, retyped, rules, ruleSet],
  );

  // A stat block's labels are the rules' own, and leave nothing to choose.
  const hasHeadings =
    reading.problems.length > 0 ||
    [...reading.matches.values()].some((column) => !column) ||
    table.sections.some(({ statBlock }) => !statBlock);
  const isTaken = ({ number, hidden }: ReadRow): boolean => ticks.get(number) ?? !hidden;
  const kept = reading.rows.filter(isTaken);
  const mentions = mentionsIn(
    war,
    kept.map(({ ties }) => ties),
    meanings,
  );
  const troops = kept.flatMap((row): Troops | [] => row.troops ?? []);
  const unsettled = kept.length - troops.length;
  const rowRemarks = reading.rows.flatMap((row) =>
    isTaken(row) ? row.notes.map((note) => `Row ${row.number}: ${note}`) : row.hidden ? hiddenRemark(row) : [],
  );
  const asking = kept.some(({ problems }) => problems.some(({ doubt, word }) => doubt || word));
  const unavailable =
    (reading.problems.length > 0 && 'Match the columns first') ||
    (asking && 'Answer the questions above first') ||
    (mentions.some(({ meaning }) => meaning === null) && 'Say what each name stands for first') ||
    (unsettled > 0 && `Mend or untick ${counted(unsettled, 'row')} first`) ||
    (troops.length === 0 && say('There is no {unit} to import'));

  // A refusal is shown only while the choices that met it still stand.
  const choices = useMemo(() => ({ table, settled, polity, paid }), [table, settled, polity, paid]);
  const [refusal, setRefusal] = useState<{ message: string; of: object } | null>(null);

  const settle = (change: Partial<SheetDecisions>): void => onSettle({ ...settled, ...change });
  const retype = (number: number, column: RosterColumn, cell: string): void =>
    settle({ retyped: new Map(retyped).set(number, { ...retyped.get(number), [column]: cell }) });
  const take = (number: number, taken: boolean): void => settle({ ticks: new Map(ticks).set(number, taken) });
  const bringIn = async (): Promise<void> => {
    const ties = kept.map((row) => tiesToImport(row, mentions));
    const input = { polity: (polity as Id<'polity'> | '') || null, troops, paid, ties, holdPlaces };
    if (!(await act('unit.import', input, { onFailure: ({ message }) => setRefusal({ message, of: choices }) })))
      return;
    close?.();
    showNotice(`Imported ${counted(troops.length, say('{unit}'))}`);
  };

  return (
    <>
      <Stack gap="sm">
        {children}
        {hasHeadings && (
          <MatchedColumns
            reading={reading}
            onMatch={(heading, column) => settle({ matches: new Map(matches).set(heading, column) })}
          />
        )}
        <Mentions
          mentions={mentions}
          onChoose={(key, meaning) => settle({ meanings: new Map(meanings).set(key, meaning) })}
        />
        {mentions.some(({ column, meaning }) => column === 'place' && meaning === CREATE) && (
          <Checkbox
            label={say('Each new place is held by the {polity} of the first {unit} there')}
            description={mapOf(war) && 'New places lie off the map until you pin them there, with Pin places.'}
            checked={holdPlaces}
            onChange={({ currentTarget }) => settle({ holdPlaces: currentTarget.checked })}
          />
        )}
        <Questions rows={kept} answers={answers} onAnswer={(given) => settle({ answers: given })} />
        <UnknownWords rows={kept} mends={mends} onMend={(given) => settle({ mends: given })} />
        <Problems rows={kept} onRetype={retype} onLeaveOut={(number) => take(number, false)} />
        <Remarks remarks={[...reading.remarks, ...remarks, ...rowRemarks]} />
        {reading.problems.length === 0 && <PreviewRows rows={reading.rows} isTaken={isTaken} onTake={take} />}
      </Stack>
      <DialogButtons fault={refusal?.of === choices ? refusal.message : null}>
        <Command onClick={onBack}>Back</Command>
        <Command variant="filled" unavailable={unavailable} onClick={bringIn}>
          Import {counted(kept.length, say('{unit}'))}
          {kept.length < reading.rows.length && ` of ${reading.rows.length}`}
        </Command>
      </DialogButtons>
    </>
  );
}
