import { dateOf } from '../../3-war/calendar/dates';
import type { War } from '../../3-war/campaign/war';
import { type Block, type MapBlock, type Printout, paragraph, section } from '../reports/printout';
import { type KeptMap, viewOfKept } from './kept-map';
import { type Gazette, lastEvening, type NewsLine, SECTION_NAMES, SECTIONS } from './records';

// Room is counted in rows of a column, on Letter, which is the shorter paper. The figures err toward too little room.
const ROWS_ON_TWO_PAGES = 270;
const ROWS_OF_THE_MAP = 90;
const ROWS_OF_A_HEADING = 3;
const LETTERS_IN_A_ROW = 35;
/** Capitals and the letters of other scripts, which take more room. */
const WIDE = /[A-Z\u0370-\u2000]/gu;
const SQUARE = /[\u2e80-\u{10ffff}]/gu;

/** The share of two pages that these lines would take. */
export function fullnessOf(lines: readonly NewsLine[], withMap: boolean): number {
  const headings = new Set(lines.map((line) => line.section)).size;
  const rows = lines.flatMap(({ text }) => text.split('\n')).reduce((sum, text) => sum + rowsOf(text), 0);
  return (rows + headings * ROWS_OF_A_HEADING + (withMap ? ROWS_OF_THE_MAP : 0)) / ROWS_ON_TWO_PAGES;
}

function rowsOf(text: string): number {
  const letters = text.length + 0.6 * (text.match(WIDE)?.length ?? 0) + 1.5 * (text.match(SQUARE)?.length ?? 0);
  return Math.ceil(letters / LETTERS_IN_A_ROW) + 0.4;
}

/** The days that the next gazette covers. */
export function datesCovered(war: War): string {
  const { calendar, volume } = war.settings;
  const from = lastEvening(war)?.day ?? volume?.day ?? 0;
  return [...new Set([from, war.day])].map((day) => dateOf(calendar, day)).join(' to ');
}

export function mapBlockOf(kept: KeptMap): MapBlock {
  const uncut = kept.uncut && { uncut: kept.uncut };
  return { type: 'map', view: viewOfKept(kept), ...uncut, grid: true, caption: 'The war as we know it' };
}

export function gazettePrintout(gazette: Omit<Gazette, 'id' | 'map'>, map?: MapBlock): Printout {
  const { number, name, campaign, dates, headline, lines } = gazette;
  const columns = SECTIONS.flatMap((each) => {
    const told = lines.filter((line) => line.section === each).map(({ text }) => paragraph(text));
    return section(SECTION_NAMES[each], told, 3);
  });
  const banner: Block[] = headline.trim() ? [{ type: 'heading', level: 2, text: headline }] : [];
  return {
    kind: `Gazette No. ${number}`,
    title: name,
    subtitle: dates,
    campaign,
    audience: 'players',
    broadsheet: true,
    blocks: [...banner, ...(map ? [map] : []), { type: 'columns', blocks: columns }],
  };
}
