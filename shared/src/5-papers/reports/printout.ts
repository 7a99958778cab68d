import type { Hex } from '../../1-core/hexes/hex';
import { plain } from '../../1-core/text/format';
import type { MapImage } from '../../3-war/map/records';
import type { ChartData } from '../charts/chart';
import type { MapView } from '../map/map-view';

export type Audience = 'gm' | 'players';

/**
 * A document as plain text and numbers. The page, the PDF, the Markdown and the table display are all drawn from
 * one of these, so a secret that is kept out of it is kept out of them all.
 */
export interface Printout {
  /** What sort of document it is, such as "Battle report". */
  kind: string;
  title: string;
  subtitle: string;
  campaign: string;
  audience: Audience;
  /** Set for a document that fills one page, to say which way up. */
  page?: 'portrait' | 'landscape';
  /** Set for one that is laid out as a newspaper. */
  broadsheet?: true;
  blocks: Block[];
}

export type Block =
  | { type: 'heading'; level: 2 | 3; text: string }
  | { type: 'paragraph'; text: string; tone?: 'lead' | 'aside' }
  | { type: 'facts'; facts: Fact[] }
  | { type: 'list'; items: string[] }
  | PrintedTable
  | { type: 'chart'; chart: ChartData }
  | MapBlock
  | { type: 'cards'; cards: Card[] }
  /** Small type in narrow columns, to fit much on one page. */
  | { type: 'columns'; blocks: Block[] };

export type Fact = [label: string, value: string];

/** A note goes under the text, in smaller type. */
export type Cell = string | { text: string; note?: string };

export interface PrintedColumn {
  label: string;
  /** Set flush right, and never wrapped. */
  numeric?: boolean;
  /** Its width in hundredths. Columns without one divide what is left. */
  share?: number;
}

export interface PrintedTable {
  type: 'table';
  columns: PrintedColumn[];
  rows: Cell[][];
  total?: string[];
}

export interface MapBlock {
  type: 'map';
  view: MapView;
  /** Under a players' view: the image whose explored part is to be cut out, and drawn. */
  uncut?: MapImage;
  /** The middle of the part to show, if not the whole. */
  around?: Hex;
  grid: boolean;
  caption: string;
}

export interface Card {
  title: string;
  subtitle: string;
  /** The numbers wanted at a glance. */
  figures: Fact[];
  details: Fact[];
  /** Boxes to cross off, of which `max - hp` are crossed already. */
  boxes?: { label: string; hp: number; max: number };
}

export function printoutFileName({ kind, title, audience }: Printout): string {
  return `${kind} – ${title}${audience === 'players' ? ' (players)' : ''}`;
}

/** For the foot of each page. A printout that is titled after its campaign names it once. */
export function runningTitleOf(printout: Printout): string {
  return printout.title === printout.campaign
    ? printoutFileName(printout)
    : `${printout.campaign} · ${printoutFileName(printout)}`;
}

export function heading(text: string, level: 2 | 3 = 2): Block {
  return { type: 'heading', level, text };
}

export function paragraph(text: string, tone?: 'lead' | 'aside'): Block {
  return { type: 'paragraph', text, tone };
}

export function column(label: string, share: number): PrintedColumn {
  return { label, share };
}

export function numeric(label: string, share?: number): PrintedColumn {
  return { label, numeric: true, share };
}

export function table(columns: (PrintedColumn | string)[], rows: Cell[][], total?: string[]): PrintedTable {
  return {
    type: 'table',
    columns: columns.map((each) => (typeof each === 'string' ? { label: each } : each)),
    rows,
    total,
  };
}

/** Blocks under a heading, which is left out with them if there are none. */
export function section(title: string, blocks: Block[], level: 2 | 3 = 2): Block[] {
  const filled = blocks.filter(isFilled);
  return filled.length === 0 ? [] : [heading(title, level), ...filled];
}

export function isFilled(block: Block): boolean {
  switch (block.type) {
    case 'list':
      return block.items.length > 0;
    case 'facts':
      return block.facts.length > 0;
    case 'table':
      return block.rows.length > 0;
    case 'cards':
      return block.cards.length > 0;
    case 'chart':
      return block.chart.series.length > 0;
    default:
      return true;
  }
}

export function chartTable({ xLabel, series, points }: ChartData): PrintedTable {
  return table(
    [xLabel, ...series.map(({ name }) => numeric(name))],
    points.map(({ x, values }) => [`${x}`, ...values.map((value) => (value === null ? '–' : plain(value)))]),
  );
}
