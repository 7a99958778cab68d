import { counted } from '../../1-core/text/format';
import { fold } from '../../1-core/text/near-name';
import type { RuleSet } from '../../2-rules/model/rule-set';
import { ALIGNMENTS, type Alignment } from '../../2-rules/model/troops';
import { sizeFor } from '../../2-rules/troops/head-count';
import { unreadable } from './doubts';

/** As Excel shortens them in English, German, French, Spanish, Italian and Dutch. */
const MONTH =
  '(jan|janv|ene|gen|feb|févr|mar|mär|mrz|mars|mrt|apr|avr|abr|may|mai|mag|mei|jun|juin|giu|jul|juil|lug|aug|août|ago|sep|sept|set|oct|okt|ott|nov|dec|dez|déc|dic)';
const DATE = new RegExp(`^\\d{1,4}([-/.])\\d{1,2}\\1\\d{1,4}|^\\d{1,2}[-./ ]+${MONTH}\\b|^${MONTH}[-./ ]+\\d`);
const SCIENTIFIC = /^\d(\.\d+)?e[+-]?\d+$/;

/** One spelling of a figure: plain digits and dashes, lower case, and no apostrophe that marked it as text. */
export function plainly(cell: string): string {
  const text = cell
    .normalize('NFKC')
    .toLowerCase()
    .replace(/^'/, '')
    .replace(/[\p{Pd}−]/gu, '-')
    .replace(/⁄/g, '/')
    .replace(/\s+/g, ' ');
  if (DATE.test(text))
    unreadable('is a date, which a spreadsheet makes of 1/2 or 11-12. Format the cell as text and retype it');
  return SCIENTIFIC.test(text) ? String(Number(text)) : text;
}

/** The figure without a remark after it, as in "12 (leather + Dex)". */
export function figureIn(cell: string): string {
  return plainly(cell).replace(/(?<=\S) ?[([].*$/, '');
}

/** Whether a cell holds more than one figure and its unit: "500 (x3)", "6, Fl 18", "11-12", "4+3" or "3**". */
export function saysMore(cell: string): boolean {
  return /[([;*]|\d[\s'’′"”.\p{L}]*?([+\p{Pd}−/⁄]|, |,\p{L})|\d\s*to\b/u.test(cell.normalize('NFKC'));
}

export function wholeNumber(text: string): number {
  if (/^\+ ?\d/.test(text)) unreadable('looks like a bonus. Give the whole figure, without a plus sign');
  const digits = /^(-?\d+)(?:[.,]0{1,2})?$/.exec(text)?.[1];
  return digits === undefined ? unreadable('is not a whole number') : Number(digits);
}

export function readMen(cell: string, ruleSet: RuleSet): number {
  const text = figureIn(cell).replace(/ ?(men|soldiers|troops)$/, '');
  // A point can only be a thousands mark where the other reading, under ten men, is no unit.
  const grouped = /^\d{1,3}([, '’]\d{3})+(\.0{1,2})?$|^\d\.\d{3}(,0{1,2})?$/.test(text);
  const men = wholeNumber(grouped ? text.replace(/[,. '’](?=\d{3})/g, '') : text);
  return sizeFor(ruleSet, men)
    ? men
    : unreadable(`is too few: the smallest ${ruleSet.words.unit} is ${counted(ruleSet.sizes[0].men, 'man', 'men')}`);
}

const ALIGNMENT_SPELLINGS = new Map<string, Alignment>([
  ...ALIGNMENTS.flatMap((full) => [full, full.replace(/[a-z]/g, '')].map((each) => [fold(each), full] as const)),
  ...['tn', 'nn', 'trueneutral', 'unaligned'].map((each) => [each, 'Neutral'] as const),
  ...['l', 'law', 'lawful'].map((each) => [each, 'Lawful Neutral'] as const),
  ...['c', 'chaos', 'chaotic'].map((each) => [each, 'Chaotic Neutral'] as const),
  ['good', 'Neutral Good'],
  ['evil', 'Neutral Evil'],
]);

export function readAlignment(cell: string): Alignment {
  return ALIGNMENT_SPELLINGS.get(fold(cell)) ?? unreadable('is not an alignment. Write it as Lawful Good or LG');
}
