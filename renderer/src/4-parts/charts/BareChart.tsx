import { counted, plain } from '@warledger/shared/1-core/text/format';
import { cutTo } from '@warledger/shared/1-core/text/names';
import {
  type ChartData,
  type ChartPoint,
  gathered,
  roundTicks,
  valueTicks,
} from '@warledger/shared/5-papers/charts/chart';
import { type ReactNode, useId, useMemo } from 'react';
import { Bar, CartesianGrid, ComposedChart, Line, ReferenceLine, Tooltip, XAxis, YAxis } from 'recharts';
import { say } from '../../3-session/mirror/words';
import classes from './charts.module.css';
import { Hatching, inksOf, Marker, type SeriesInk, Swatch } from './inks';

interface Props {
  chart: ChartData;
  height: number;
  /** A fixed width in pixels, for paper. The chart is then black, and takes no pointer. */
  paperWidth?: number;
}

const MOST_POINTS = { line: 260, stack: 60, ranking: Number.POSITIVE_INFINITY };
const MOST_RANKED = 12;
const MOST_MARKERS = 14;
/** A fixed count spares Recharts from measuring every label. */
const MOST_LABELS = 14;
const NAME_LENGTH = 22;
const AXIS = { tick: { fill: 'var(--ink-soft)', fontSize: 12 }, stroke: 'var(--rule-strong)', tickLine: false };
/** Recharts measures every label to place its rules, even those that it is told not to draw. */
const NONE = (): number[] => [];
const LEVEL_RULES = { vertical: false, verticalCoordinatesGenerator: NONE, syncWithTicks: true };
const UPRIGHT_RULES = { horizontal: false, horizontalCoordinatesGenerator: NONE, syncWithTicks: true };
const compact = new Intl.NumberFormat('en', { notation: 'compact', maximumFractionDigits: 1 });

/** A chart and its key, with no frame. */
export function BareChart({ chart, height, paperWidth }: Props): ReactNode {
  const { kind, title, marks = [] } = chart;
  const [xLabel, unit] = [say(chart.xLabel), say(chart.unit)];
  const inks = inksOf(chart, useId(), { black: paperWidth !== undefined });
  const { points, note } = useMemo(() => drawable(chart), [chart]);
  const ticks = valueTicks(kind, points, chart.closeUp);
  const ranking = kind === 'ranking';
  const markEvery = Math.ceil(points.length / MOST_MARKERS);
  const [Along, Up] = ranking ? [YAxis, XAxis] : [XAxis, YAxis];
  const [first, last] = [points[0]?.x, points.at(-1)?.x];
  const scaled = kind === 'line' && typeof first === 'number' && typeof last === 'number';

  return (
    <div className={classes.plot}>
      <ComposedChart
        data={points}
        layout={ranking ? 'vertical' : 'horizontal'}
        responsive={paperWidth === undefined}
        width={paperWidth ?? '100%'}
        height={height}
        margin={{ top: marks.length > 0 ? 18 : 8, right: 14, bottom: 0, left: 0 }}
        stackOffset="sign"
        maxBarSize={ranking ? 18 : 36}
        accessibilityLayer={paperWidth === undefined}
        aria-label={`${title}, in ${unit} by ${xLabel.toLowerCase()}`}
      >
        <defs>{inks.map((ink) => !ink.line && <Hatching key={ink.fill} ink={ink} />)}</defs>
        <CartesianGrid stroke="var(--rule)" {...(ranking ? UPRIGHT_RULES : LEVEL_RULES)} />
        <Along
          {...AXIS}
          dataKey="x"
          type={scaled ? 'number' : 'category'}
          domain={scaled ? ['dataMin', 'dataMax'] : undefined}
          ticks={scaled ? roundTicks(first, last, 10).filter((x) => x >= first && x <= last) : undefined}
          {...(ranking
            ? { width: 150, interval: 0, tickFormatter: shortened }
            : { height: 22, interval: scaled ? 0 : Math.ceil(points.length / MOST_LABELS) - 1 })}
        />
        <Up
          {...AXIS}
          type="number"
          axisLine={false}
          ticks={ticks}
          interval={0}
          domain={[Math.min(...ticks), Math.max(...ticks)]}
          tickFormatter={(value: number) => (Math.abs(value) < 10_000 ? plain(value) : compact.format(value))}
          {...(ranking ? { height: 22 } : { width: 44 })}
        />
        {marks.map(({ x, label }) => (
          <ReferenceLine
            key={label}
            x={x}
            stroke="var(--rule-strong)"
            label={{ value: label, position: 'top', ...AXIS.tick }}
          />
        ))}
        {inks.map((ink, index) => {
          const shared = { dataKey: `values.${index}`, name: ink.name, stroke: ink.colour, isAnimationActive: false };

          return ink.line ? (
            <Line
              key={ink.fill}
              {...shared}
              strokeWidth={paperWidth ? 1.2 : 2}
              strokeDasharray={ink.dash}
              activeDot={{ r: 4, stroke: 'var(--sheet)', fill: ink.colour }}
              dot={({ cx, cy, index: at }) =>
                (at + Math.floor((index * markEvery) / inks.length)) % markEvery === 0 && (
                  <Marker ink={ink} x={cx} y={cy} />
                )
              }
            />
          ) : (
            <Bar key={ink.fill} {...shared} fill={`url(#${ink.fill})`} stackId="all" />
          );
        })}
        {paperWidth === undefined && (
          <Tooltip
            isAnimationActive={false}
            cursor={{ stroke: 'var(--rule-strong)' }}
            wrapperStyle={{ zIndex: 3 }}
            content={({ payload }) => <Reading point={payload[0]?.payload} xLabel={xLabel} inks={inks} />}
          />
        )}
      </ComposedChart>
      <div className={classes.key}>
        {inks.map((ink) => (
          <span key={ink.fill}>
            <Swatch ink={ink} />
            <span>{ink.name}</span>
          </span>
        ))}
        <i>
          {unit} by {xLabel.toLowerCase()}
          {note}
        </i>
      </div>
    </div>
  );
}

function Reading({ point, xLabel, inks }: { point?: ChartPoint; xLabel: string; inks: SeriesInk[] }): ReactNode {
  return (
    point && (
      <div className={classes.reading} role="status">
        <b>{typeof point.x === 'number' ? `${xLabel} ${point.x}` : point.x}</b>
        {inks.map((ink, index) => {
          const value = point.values[index];
          return (
            typeof value === 'number' && (
              <div key={ink.fill}>
                <Swatch ink={ink} />
                <span>{ink.name}</span>
                <b>{plain(value)}</b>
              </div>
            )
          );
        })}
      </div>
    )
  );
}

/** No more points than can be told apart, and what was done to get there. */
function drawable(chart: ChartData): { points: ChartPoint[]; note: string } {
  if (chart.kind === 'ranking') {
    const more = chart.points.length > MOST_RANKED;
    return {
      points: chart.points.slice(0, MOST_RANKED),
      note: more ? `: the first ${MOST_RANKED} of ${plain(chart.points.length)}` : '',
    };
  }
  const { points, span } = gathered(chart, MOST_POINTS[chart.kind]);
  return { points, note: span > 1 ? `, ${counted(span, chart.xLabel.toLowerCase())} at a time` : '' };
}

/** Unbreakable spaces stop Recharts from wrapping a name into its neighbour. */
function shortened(name: string): string {
  return cutTo(name, NAME_LENGTH).replaceAll(' ', '\u00a0');
}
