import { type Figures, unitFigures } from '@warledger/shared/army/figures';
import type { Unit } from '@warledger/shared/army/records';
import type { Id } from '@warledger/shared/campaign/ids';
import type { War } from '@warledger/shared/campaign/war';
import type { ReactNode } from 'react';
import { type Column, DataTable } from '../kit/DataTable';
import { HpBar } from '../kit/HpBar';
import { Panel } from '../kit/Panel';
import { figureColumns, sizeColumn } from './figure-columns';

export interface UnitRow {
  unit: Unit;
  figures: Figures;
}

export const HP_COLUMN: Column<UnitRow> = {
  key: 'hp',
  title: 'hp',
  width: 116,
  sortBy: ({ unit, figures }) => unit.hp / (figures.hp.value || 1),
  cell: ({ unit, figures }) => <HpBar hp={unit.hp} max={figures.hp.value} />,
};

const COLUMNS: Column<UnitRow>[] = [
  { key: 'name', title: 'Afterwards', cell: ({ unit }) => unit.name },
  sizeColumn(({ unit }) => unit.size),
  HP_COLUMN,
  ...figureColumns<UnitRow>('ac', 'om', 'morale', 'speed', 'consumption'),
];

/** Units as an action would leave them. */
export function UnitsPreview({ after, units }: { after: War; units: readonly Id<'unit'>[] }): ReactNode {
  const rows = units.map((id) => after.get(id)).map((unit) => ({ unit, figures: unitFigures(after, unit) }));
  return (
    <Panel flush>
      <DataTable
        label="The units afterwards"
        rows={rows}
        columns={COLUMNS}
        rowKey={({ unit }) => unit.id}
        maxHeight={192}
      />
    </Panel>
  );
}
