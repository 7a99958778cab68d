import { Text } from '@mantine/core';
import { plain } from '@warledger/shared/1-core/text/format';
import type { Id } from '@warledger/shared/1-core/values/ids';
import type { Figures } from '@warledger/shared/2-rules/figures/troop-figures';
import type { FigureName } from '@warledger/shared/2-rules/model/rule-set';
import { healthOf } from '@warledger/shared/2-rules/troops/health';
import type { War } from '@warledger/shared/3-war/campaign/war';
import { labelOf } from '@warledger/shared/3-war/forces/labels';
import { unitFigures } from '@warledger/shared/3-war/forces/unit-figures';
import type { Unit } from '@warledger/shared/3-war/forces/unit-records';
import type { ReactNode } from 'react';
import { type DataColumn, DataTable } from '../../2-kit/DataTable';
import { HpBar } from '../../2-kit/HpBar';
import { Name } from '../../2-kit/Name';
import { Panel } from '../../2-kit/Panel';
import { useWar } from '../../3-session/mirror/hooks';
import { ruleSetInPlay, say } from '../../3-session/mirror/words';
import { figureColumns, sizeColumn } from './figure-columns';

export interface FiguredUnit {
  unit: Unit;
  figures: Figures;
}

export const HP_COLUMN: DataColumn<FiguredUnit> = {
  key: 'hp',
  title: 'hp',
  width: 116,
  sortBy: ({ unit, figures }) => unit.hp / (figures.hp.value || 1),
  cell: ({ unit }) => <HpBar {...healthOf(unit, unit.hp)} />,
};

type ChangedRow = FiguredUnit & { label: string; before: Figures | undefined };

const SHOWN = ['ac', 'om', 'morale', 'speed', 'consumption'] as const;

/** A figure that changes is shown after the one that it replaces. */
function changeColumns(name: FigureName): DataColumn<ChangedRow>[] {
  return figureColumns<ChangedRow>(name).map((column) => ({
    ...column,
    width: 76,
    cell: (row) => {
      const was = row.before?.[name].value;
      if (was === undefined || was === row.figures[name].value) return column.cell(row);
      return (
        <>
          <Text span inherit c="dimmed">
            {name === 'consumption' ? plain(was) : ruleSetInPlay().figures[name].format(was)} →{' '}
          </Text>
          <b>{column.cell(row)}</b>
        </>
      );
    },
  }));
}

const COLUMNS: DataColumn<ChangedRow>[] = [
  { key: 'name', title: 'Afterwards', cell: ({ label }) => <Name>{label}</Name> },
  sizeColumn(({ unit }) => unit.size),
  HP_COLUMN,
  ...SHOWN.flatMap(changeColumns),
];

/** Units as an action would leave them. */
export function UnitsPreview({ after, units }: { after: War; units: readonly Id<'unit'>[] }): ReactNode {
  const war = useWar();
  const rows = units.map((id) => {
    const [was, unit] = [war.find(id), after.get(id)];
    return {
      unit,
      label: labelOf(after, unit),
      figures: unitFigures(after, unit),
      before: was && unitFigures(war, was),
    };
  });
  return (
    <Panel flush>
      <DataTable
        label={say('The {units} afterwards')}
        rows={rows}
        columns={COLUMNS}
        rowKey={({ unit }) => unit.id}
        maxHeight={192}
      />
    </Panel>
  );
}
