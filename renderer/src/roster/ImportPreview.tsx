import { Checkbox, Group, NativeSelect, Stack } from '@mantine/core';
import type { Troops } from '@warledger/shared/army/troops';
import { counted } from '@warledger/shared/figures/format';
import { politiesOf } from '@warledger/shared/polity/standing';
import type { Column } from '@warledger/shared/roster/columns';
import type { Answers } from '@warledger/shared/roster/doubts';
import { readTable } from '@warledger/shared/roster/reading';
import type { Table } from '@warledger/shared/roster/table';
import { type ReactNode, useMemo, useState } from 'react';
import { idOrNull, likeliestPolity, optionsOf } from '../army/choices';
import { Command } from '../kit/buttons';
import { DialogButtons } from '../kit/DialogButtons';
import { useCloseDialog } from '../kit/dialogs';
import { FaultAlert } from '../kit/FaultAlert';
import { showNotice } from '../kit/notices';
import { act } from '../session/act';
import { useWar } from '../session/hooks';
import { MatchedColumns } from './MatchedColumns';
import { PreviewRows } from './PreviewRows';
import { Problems } from './Problems';
import { Questions } from './Questions';

interface Props {
  table: Table;
  sheets: string[];
  onSheet: (place: number) => void;
  onBack: () => void;
}

export function ImportPreview({ table: given, sheets, onSheet, onBack }: Props): ReactNode {
  const war = useWar();
  const close = useCloseDialog();
  const [table, setTable] = useState(given);
  const [answers, setAnswers] = useState<Answers>({});
  const [columns, setColumns] = useState<ReadonlyMap<number, Column | null>>(new Map());
  const [leftOut, setLeftOut] = useState<ReadonlySet<number>>(new Set());
  const [polity, setPolity] = useState<string>(likeliestPolity(war));
  const [paid, setPaid] = useState(false);
  const [fault, setFault] = useState<string | null>(null);
  const rules = war.all('rule');
  const reading = useMemo(() => readTable(table, { answers, columns, rules }), [table, answers, columns, rules]);

  const kept = reading.rows.filter(({ number }) => !leftOut.has(number));
  const troops = kept.flatMap((row): Troops | [] => row.troops ?? []);
  const unsettled = kept.length - troops.length;
  const unavailable =
    (reading.problems.length > 0 && 'Match the columns first') ||
    (unsettled > 0 && `Mend or untick ${counted(unsettled, 'row')} first`) ||
    (troops.length === 0 && 'There is no unit to import');

  const mend = (number: number, place: number, cell: string): void => {
    const mended = (cells: string[]): string[] =>
      Array.from({ length: Math.max(cells.length, place + 1) }, (_, each) =>
        each === place ? cell : (cells[each] ?? ''),
      );
    setTable({
      ...table,
      rows: table.rows.map((row) => (row.number === number ? { number, cells: mended(row.cells) } : row)),
    });
  };
  const toggle = (number: number): void =>
    setLeftOut(new Set(leftOut.has(number) ? [...leftOut].filter((each) => each !== number) : [...leftOut, number]));
  const bringIn = async (): Promise<void> => {
    const input = { polity: idOrNull<'polity'>(polity), troops, paid };
    if (!(await act('unit.import', input, { onFailure: ({ message }) => setFault(message) }))) return;
    close?.();
    showNotice(`Imported ${counted(troops.length, 'unit')}`);
  };

  return (
    <>
      <Stack gap="sm">
        <Group align="end">
          {sheets.length > 1 && (
            <NativeSelect
              label="Sheet"
              data={sheets}
              value={given.sheet}
              onChange={({ currentTarget }) => onSheet(currentTarget.selectedIndex)}
            />
          )}
          <NativeSelect
            label="Polity"
            autoFocus
            data={optionsOf(politiesOf(war), 'No polity')}
            value={polity}
            onChange={({ currentTarget }) => setPolity(currentTarget.value)}
          />
          <Checkbox
            mb={7}
            label="Pay to muster them (otherwise they are already raised)"
            checked={paid}
            onChange={() => setPaid(!paid)}
          />
        </Group>
        <MatchedColumns
          headings={table.headings}
          reading={reading}
          onMatch={(place, column) => setColumns(new Map(columns).set(place, column))}
        />
        <Questions doubts={reading.doubts} rows={kept} answers={answers} onAnswer={setAnswers} />
        <Problems rows={kept} columns={reading.columns} onMend={mend} onLeaveOut={toggle} />
        {reading.problems.length === 0 && <PreviewRows reading={reading} leftOut={leftOut} onToggle={toggle} />}
        <FaultAlert fault={fault} />
      </Stack>
      <DialogButtons>
        <Command onClick={onBack}>Back</Command>
        <Command variant="filled" unavailable={unavailable} onClick={bringIn}>
          Import {counted(kept.length, 'unit')}
        </Command>
      </DialogButtons>
    </>
  );
}
