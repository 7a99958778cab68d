import { plain } from '@warledger/shared/1-core/text/format';
import type { Figures } from '@warledger/shared/2-rules/figures/troop-figures';
import type { FigureName } from '@warledger/shared/2-rules/model/rule-set';
import type { Size } from '@warledger/shared/2-rules/model/sizes';
import { SIZE_TABLE } from '@warledger/shared/2-rules/troops/sizes';
import type { ReactNode } from 'react';
import type { DataColumn } from '../../2-kit/DataTable';
import { Explained } from '../../2-kit/Explained';
import { ruleSetInPlay, Said } from '../../3-session/mirror/words';
import { sizeLabel } from './size-labels';

const HEADS: Record<FigureName, { title: ReactNode; width: number | (() => number) }> = {
  rating: { title: <Said text="{rating}" />, width: () => 30 + 6 * ruleSetInPlay().words.rating.length },
  hp: { title: 'hp', width: 44 },
  ac: { title: <Said text="{ac}" />, width: 42 },
  om: { title: 'OM', width: 46 },
  morale: { title: 'Morale', width: 72 },
  speed: { title: 'Speed', width: 60 },
  consumption: { title: 'BP/week', width: 76 },
  price: { title: 'Price', width: 64 },
};

/** Explained, sortable figures for any table of troops. */
export function figureColumns<Row extends { figures: Figures | null }>(...names: FigureName[]): DataColumn<Row>[] {
  return names.map((name) => ({
    key: name,
    ...HEADS[name],
    align: 'right',
    sortBy: ({ figures }) => figures?.[name].value ?? 0,
    cell: ({ figures }) =>
      figures && (
        <Explained {...ruleSetInPlay().figures[name]} figure={figures[name]}>
          {name === 'consumption' || name === 'price' ? plain(figures[name].value) : undefined}
        </Explained>
      ),
  }));
}

export function sizeColumn<Row>(sizeOf: (row: Row) => Size | undefined): DataColumn<Row> {
  return {
    key: 'size',
    title: 'Size',
    width: () => Math.max(50, ...ruleSetInPlay().sizes.map(({ size }) => 9 * size.length)),
    sortBy: (row) => SIZE_TABLE[sizeOf(row) ?? ruleSetInPlay().sizes[0].size].men,
    cell: (row) => {
      const size = sizeOf(row);
      return size && <span title={sizeLabel(size)}>{size}</span>;
    },
  };
}
