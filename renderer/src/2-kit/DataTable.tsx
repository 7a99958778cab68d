import { IconCaretDownFilled, IconCaretUpFilled } from '@tabler/icons-react';
import { useVirtualizer } from '@tanstack/react-virtual';
import { type ReactNode, useMemo, useRef, useState } from 'react';
import classes from './table.module.css';

export interface DataColumn<Row> {
  key: string;
  title: ReactNode;
  cell: (row: Row) => ReactNode;
  /** Makes the column sortable. */
  sortBy?: (row: Row) => number | string;
  /** In pixels, or a share of the table. Columns without one share what is left. */
  width?: number | `${number}%` | (() => number);
  align?: 'right' | 'center';
}

interface Props<Row> {
  label: string;
  rows: readonly Row[];
  columns: readonly DataColumn<Row>[];
  rowKey: (row: Row) => string;
  rowHeight?: number;
  /** Without it the table fills a `fill` panel. */
  maxHeight?: number;
  isSelected?: (row: Row) => boolean;
  /** Shown in place of the table when there are no rows. */
  empty?: ReactNode;
}

const collator = new Intl.Collator('en', { numeric: true });

/** A sortable table that draws only the rows in view. */
export function DataTable<Row>(props: Props<Row>): ReactNode {
  const { label, rows, columns, rowKey, rowHeight = 32, maxHeight, isSelected, empty } = props;
  const [sort, setSort] = useState<{ key: string; direction: 1 | -1 } | null>(null);
  const sortBy = columns.find((column) => column.key === sort?.key)?.sortBy;
  const sorted = useMemo(() => (sortBy && sort ? sortRows(rows, sortBy, sort.direction) : rows), [rows, sortBy, sort]);

  const scroller = useRef<HTMLDivElement>(null);
  const view = useVirtualizer({
    count: sorted.length,
    getScrollElement: () => scroller.current,
    estimateSize: () => rowHeight,
    overscan: 6,
  });
  const items = view.getVirtualItems();
  if (rows.length === 0 && empty) return empty;

  return (
    // biome-ignore lint/a11y/noNoninteractiveTabindex: a scrolling region must be reachable from the keyboard
    <div ref={scroller} className={classes.scroller} style={{ maxHeight }} tabIndex={0}>
      <table className={classes.table} aria-label={label} aria-rowcount={rows.length + 1}>
        <thead>
          <tr>
            {columns.map(({ key, title, width, align, sortBy: sortable }) => {
              const direction = sort?.key === key ? sort.direction : 0;
              return (
                <th
                  key={key}
                  className="caption"
                  data-align={align}
                  data-fills={(!width && !align) || undefined}
                  style={{ width: typeof width === 'function' ? width() : width, textAlign: align }}
                  aria-sort={direction === 0 ? undefined : direction === 1 ? 'ascending' : 'descending'}
                >
                  {sortable ? (
                    <button
                      type="button"
                      onClick={() => setSort(direction === -1 ? null : { key, direction: direction ? -1 : 1 })}
                    >
                      {title}
                      {direction === 1 && <IconCaretUpFilled size={11} />}
                      {direction === -1 && <IconCaretDownFilled size={11} />}
                    </button>
                  ) : (
                    title
                  )}
                </th>
              );
            })}
          </tr>
        </thead>
        <tbody>
          <Gap height={items[0]?.start ?? 0} />
          {items.map(({ index }) => {
            const row = sorted[index] as Row;
            return (
              <tr
                key={rowKey(row)}
                style={{ height: rowHeight }}
                aria-rowindex={index + 2}
                data-selected={isSelected?.(row) || undefined}
              >
                {columns.map(({ key, cell, width, align }) => (
                  <td
                    key={key}
                    data-align={align}
                    data-fills={(!width && !align) || undefined}
                    style={{ textAlign: align }}
                  >
                    {cell(row)}
                  </td>
                ))}
              </tr>
            );
          })}
          <Gap height={view.getTotalSize() - (items.at(-1)?.end ?? 0)} />
        </tbody>
      </table>
    </div>
  );
}

function Gap({ height }: { height: number }): ReactNode {
  return height > 0 && <tr aria-hidden style={{ height }} />;
}

function sortRows<Row>(rows: readonly Row[], sortBy: (row: Row) => number | string, direction: 1 | -1): Row[] {
  const compare = (a: number | string, b: number | string): number =>
    typeof a === 'number' && typeof b === 'number' ? a - b : collator.compare(String(a), String(b));
  return rows
    .map((row) => ({ row, value: sortBy(row) }))
    .sort((a, b) => direction * compare(a.value, b.value))
    .map(({ row }) => row);
}
