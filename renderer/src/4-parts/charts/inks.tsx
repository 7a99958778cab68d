import type { ChartData, Series } from '@warledger/shared/5-papers/charts/chart';
import type { ReactNode } from 'react';
import { Symbols } from 'recharts';
import { polityInk } from '../../1-base/theme/colours';

const NEUTRAL_INKS = ['var(--accent)', 'var(--ink-soft)', 'var(--rule-strong)', 'var(--ink)'];
const SHAPES = ['circle', 'square', 'triangle', 'diamond', 'cross', 'star', 'wye'] as const;
/** Strokes over a 6 by 6 tile. The first series is plain. */
const HATCHES = [
  '',
  'M-1 1L1-1M0 6L6 0M5 7L7 5',
  'M0 3H6',
  'M-1 5L1 7M0 0L6 6M5-1L7 1',
  'M3 0V6',
  'M0 3H6M3 0V6',
  'M2 3H4',
];

/** How one series is drawn. Its shape or hatching tells it from the others where colour cannot. */
export interface SeriesInk {
  name: string;
  colour: string;
  line: boolean;
  dash: string | undefined;
  shape: (typeof SHAPES)[number];
  hatch: string;
  /** The id of its hatched fill. */
  fill: string;
}

export function inksOf({ series, kind }: ChartData, id: string, { black = false } = {}): SeriesInk[] {
  // A projection continues the line before it, and so keeps its shape.
  const solid = (each: Series, index: number): number =>
    each.dashed && each.colour ? series.findIndex(({ colour }) => colour === each.colour) : index;
  return series.map((each, index) => ({
    name: each.name,
    colour: black ? '#000' : colourOf(each, index),
    line: kind === 'line',
    dash: each.dashed ? '5 4' : index >= SHAPES.length ? '2 2' : undefined,
    shape: SHAPES[solid(each, index) % SHAPES.length] ?? 'circle',
    hatch: HATCHES[index % HATCHES.length] ?? '',
    fill: `${id}-${index}`,
  }));
}

function colourOf({ colour, tone }: Series, index: number): string {
  if (colour) return polityInk(colour);
  return tone ? `var(--${tone})` : (NEUTRAL_INKS[index % NEUTRAL_INKS.length] ?? 'var(--ink)');
}

export function Hatching({ ink }: { ink: SeriesInk }): ReactNode {
  return (
    <pattern id={ink.fill} width={6} height={6} patternUnits="userSpaceOnUse">
      <rect width={6} height={6} fill={ink.colour} />
      <path d={ink.hatch} stroke="var(--sheet)" strokeWidth={1.5} strokeOpacity={0.7} />
    </pattern>
  );
}

export function Marker({ ink, x, y }: { ink: SeriesInk; x?: number; y?: number }): ReactNode {
  const fill = ink.dash ? 'var(--sheet)' : ink.colour;
  return <Symbols type={ink.shape} cx={x} cy={y} size={36} fill={fill} stroke={ink.colour} />;
}

export function Swatch({ ink }: { ink: SeriesInk }): ReactNode {
  return (
    <svg width={ink.line ? 26 : 14} height={14} aria-hidden style={{ flex: 'none' }}>
      {ink.line ? (
        <>
          <path d="M0 7H26" stroke={ink.colour} strokeWidth={2} strokeDasharray={ink.dash} />
          <Marker ink={ink} x={13} y={7} />
        </>
      ) : (
        <rect x={1} y={1} width={12} height={12} fill={`url(#${ink.fill})`} stroke={ink.colour} />
      )}
    </svg>
  );
}
