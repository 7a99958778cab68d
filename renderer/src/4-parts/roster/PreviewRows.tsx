import { Checkbox, Text } from '@mantine/core';
import { type Figures, troopFigures } from '@warledger/shared/2-rules/figures/troop-figures';
import { kitOf } from '@warledger/shared/5-papers/reports/troops';
import type { ReadRow } from '@warledger/shared/5-papers/roster/reading';
import { type ReactNode, useMemo } from 'react';
import { type DataColumn, DataTable } from '../../2-kit/DataTable';
import { Empty } from '../../2-kit/Empty';
import { Name } from '../../2-kit/Name';
import { Panel } from '../../2-kit/Panel';
import { useWar } from '../../3-session/mirror/hooks';
import { say } from '../../3-session/mirror/words';
import { figureColumns, sizeColumn } from '../units/figure-columns';

type Row = ReadRow & { kit: string; figures: Figures | null };

const COLUMNS: DataColumn<Row>[] = [
  {
    key: 'number',
    title: 'Row',
    width: 50,
    align: 'right',
    sortBy: ({ number }) => number,
    cell: ({ number }) => number,
  },
  {
    key: 'name',
    title: 'Name, gear and abilities',
    sortBy: ({ name }) => name,
    cell: ({ name, problems: [problem], kit }) => {
      const fault = problem && (problem.doubt || problem.word ? 'Waits for your answer' : problem.message);
      return (
        <>
          <b>
            <Name>{name}</Name>
          </b>
          <Text size="xs" lh={1.2} truncate c={fault ? 'var(--loss)' : 'dimmed'} title={fault ?? kit}>
            {fault ?? kit}
          </Text>
        </>
      );
    },
  },
  sizeColumn(({ troops }) => troops?.size),
  ...figureColumns<Row>('rating', 'hp', 'ac', 'om', 'morale', 'speed', 'consumption', 'price'),
];

interface Props {
  rows: ReadRow[];
  isTaken: (row: ReadRow) => boolean;
  onTake: (row: number, taken: boolean) => void;
}

export function PreviewRows({ rows: read, isTaken, onTake }: Props): ReactNode {
  const war = useWar();
  const rows = useMemo(() => {
    const context = { custom: war.all('rule'), houseRules: war.settings.houseRules };
    return read.map((row): Row => {
      const { troops } = row;
      const kit = troops ? [...kitOf(troops, context.custom), ...(troops.ownText ?? [])] : [];
      return {
        ...row,
        kit: [...Object.values(row.ties), troops?.asPrinted?.ranged && 'Ranged', kit.join(', ')]
          .filter(Boolean)
          .join(' · '),
        figures: troops && troopFigures(troops, { ...context, leader: row.leader }),
      };
    });
  }, [war, read]);
  const tick: DataColumn<Row> = {
    key: 'tick',
    title: 'Import',
    width: 62,
    cell: (row) => (
      <Checkbox
        aria-label={`Import row ${row.number}`}
        checked={isTaken(row)}
        onChange={({ currentTarget }) => onTake(row.number, currentTarget.checked)}
      />
    ),
  };
  return (
    <Panel flush>
      <DataTable
        label={say('{Units} to import')}
        rows={rows}
        columns={[tick, ...COLUMNS]}
        rowKey={({ number }) => String(number)}
        rowHeight={42}
        maxHeight={336}
        empty={<Empty title={say('Headings, but no {units}')}>Go back, and include the rows beneath them.</Empty>}
      />
    </Panel>
  );
}
