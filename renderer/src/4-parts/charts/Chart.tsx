import { useInViewport } from '@mantine/hooks';
import { IconChartLine, IconTable } from '@tabler/icons-react';
import { plain } from '@warledger/shared/1-core/text/format';
import type { ChartPoint, Untitled } from '@warledger/shared/5-papers/charts/chart';
import { type ReactNode, useEffect, useState } from 'react';
import { IconCommand } from '../../2-kit/buttons';
import { type DataColumn, DataTable } from '../../2-kit/DataTable';
import { Empty } from '../../2-kit/Empty';
import { Panel } from '../../2-kit/Panel';
import { Indexing } from '../../3-session/index/Indexing';
import { say } from '../../3-session/mirror/words';
import { BareChart } from './BareChart';
import classes from './charts.module.css';

interface Props {
  title: string;
  /** Undefined while the index is being read. */
  chart: Untitled | undefined;
  /** Of the drawing, without its key. */
  height?: number;
  /** What would give it something to show. */
  empty?: string;
  actions?: ReactNode;
  /** Told when it first comes into view, so that dear figures need not be fetched before. */
  onSeen?: () => void;
}

const KEY_HEIGHT = 44;

/** A panel that shows a chart, or the same figures as a table. */
export function Chart({ title, chart, height = 200, empty, actions, onSeen }: Props): ReactNode {
  const [asTable, setAsTable] = useState(false);
  // A drawing is dear, so it waits until its panel has been scrolled into view.
  const { ref, inViewport } = useInViewport();
  const [seen, setSeen] = useState(false);
  if (inViewport && !seen) setSeen(true);
  useEffect(() => {
    if (seen) onSeen?.();
  }, [seen, onSeen]);
  const blank = chart && (chart.points.length === 0 || chart.series.length === 0);
  const toggle = (
    <IconCommand
      icon={asTable ? IconChartLine : IconTable}
      label={`Show ${title} as a ${asTable ? 'chart' : 'table'}`}
      unavailable={blank && 'There is nothing to show yet'}
      onClick={() => setAsTable(!asTable)}
    />
  );
  return (
    <Panel
      title={title}
      flush
      actions={
        <>
          {actions}
          {toggle}
        </>
      }
    >
      <div ref={ref} className={classes.frame} style={{ minHeight: height + KEY_HEIGHT }}>
        {!chart ? (
          seen && <Indexing />
        ) : blank ? (
          <Empty title="Nothing to chart yet">{empty}</Empty>
        ) : asTable ? (
          <DataTable
            label={title}
            rows={chart.points.map((point, place) => ({ ...point, place }))}
            columns={columnsOf(chart)}
            rowKey={({ place }) => `${place}`}
            rowHeight={28}
            maxHeight={height + KEY_HEIGHT}
          />
        ) : (
          seen && <BareChart chart={{ ...chart, title }} height={height} />
        )}
      </div>
    </Panel>
  );
}

function columnsOf({ xLabel, series, kind }: Untitled): DataColumn<ChartPoint>[] {
  return [
    { key: 'x', title: say(xLabel), cell: ({ x }) => x, sortBy: ({ x }) => x, width: kind === 'ranking' ? 220 : 80 },
    ...series.map(
      ({ name }, index): DataColumn<ChartPoint> => ({
        key: `${index}`,
        title: <span title={name}>{name}</span>,
        align: 'right',
        cell: ({ values }) => (typeof values[index] === 'number' ? plain(values[index]) : '–'),
        sortBy: ({ values }) => values[index] ?? 0,
      }),
    ),
  ];
}
