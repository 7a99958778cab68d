import { sameName } from '../../../1-core/text/names';
import { ARMY_SIZES } from '../../../2-rules/pathfinder/sizes';
import { isBlank, passedOver, type RosterLine, tidy } from '../lines';
import { type RosterSection, type RosterTable, withinLimits } from '../table';

const FIGURES = ['hp', 'ACR', 'DV', 'OM', 'Speed', 'Morale', 'Consumption'];
const LISTS = ['Tactics', 'Resources', 'Special'];
/** These may hold any word, so each runs to the end of its line. */
const PROSE = ['Commander', 'Leader', 'Boons', 'Notes', 'Note'];
/** A book gives these in one line. A GM may type each with its label and a colon. */
const IDENTITY = ['Alignment', 'Size', 'Type'];
const SYNONYMS: Record<string, string> = { Notes: 'Note', Leader: 'Commander' };
/** Longer lines are prose about armies, and are not searched. */
const LONGEST_LINE = 2000;

const RATED = /\b(ACR|DV)\b[\s:*_']{0,12}[\d¼-⅞]/i;
const TYPE = new RegExp(
  `(?:\\b(LG|NG|CG|LN|N|CN|LE|NE|CE) )?\\b(${ARMY_SIZES.join('|')}) army(?: of (.*?))?(?= hp\\b|$)`,
  'i',
);
const XP = / ?\(?(?:XP:? ?\d[\d,.]*|\b\d[\d,.]* XP)\)?$/;
/** The first books of armies put a CR where the later ones put XP. */
const AROUND_A_NAME = /^Name: ?| CR \d[\d/]*$/g;
/** A figure's label is known by the figure after it, and any other by its capital. What is in brackets is no label. */
const LABEL = new RegExp(
  `\\([^()]*\\)|(?<=^|[\\s;])(?:(${FIGURES.flatMap(inAnyCase).join('|')}):? ?(?=[+\\p{Pd}−]? ?[\\d¼-⅞]|\\p{Pd})|(${[...LISTS, ...PROSE].flatMap((label) => [label, label.toUpperCase(), `${label.toLowerCase()}(?=:)`]).join('|')}|(?:${IDENTITY.flatMap(inAnyCase).join('|')})(?=:))(?: [Aa]bilities)?\\b:?)`,
  'gu',
);
/** A wiki cites its book between an army's name and its size. */
const CITATION = /^Source\b.*\b(?:pg|pp?|page)\.? ?\d/i;
const AWAITS_FIGURE = new RegExp(`(^|[ ;])(${FIGURES.join('|')}):?$`, 'i');

type LabelledValue = [label: string, value: string];

interface Block {
  number: number;
  hidden?: boolean;
  /** By label. */
  values: Map<string, string>;
}

interface Text {
  line: RosterLine;
  text: string;
}

/** Reads armies as a book, a PDF or a wiki gives them. Each is a section of one row. */
export function statBlockTable(lines: readonly RosterLine[]): RosterTable | undefined {
  if (!RATED.test(lines.map(({ cells }) => cells.join(' ')).join('\n'))) return undefined;
  const blocks: Block[] = [];
  /** The lines that are in no block. The latest may prove to be the name of the next. */
  const loose: Text[] = [];
  const citations = new Set(lines.filter(isCitation));
  const texts = unwrapped(lines.filter((line) => !citations.has(line))).filter(
    ({ text }) => text.replace(XP, '') !== '',
  );
  for (const [index, each] of texts.entries()) {
    const head = headIn(each.text);
    const entries = isTitle(each.text, texts[index + 1]?.text) ? [] : entriesIn(head?.rest ?? each.text);
    if (!head && entries.length === 0) {
      loose.push(each);
      continue;
    }
    let block = blocks.at(-1);
    // A figure met twice begins a block too, so that an army with no line for its size is not folded into another.
    const repeats = entries.some(([label]) => [...FIGURES, ...IDENTITY].includes(label) && block?.values.has(label));
    const isTitled = !head?.name && loose.at(-1) === texts[index - 1];
    if (head || !block || repeats || (isTitled && IDENTITY.includes(entries[0]?.[0] ?? ''))) {
      const title = isTitled ? loose.pop() : undefined;
      const name = (head?.name || (title?.text.replace(XP, '') ?? '')).replace(AROUND_A_NAME, '');
      const { number, hidden } = (title ?? each).line;
      block = { number, hidden, values: new Map([['Name', name], ...(head?.entries ?? [])]) };
      blocks.push(block);
    }
    for (const [label, value] of entries) {
      const earlier = block.values.get(label);
      block.values.set(label, earlier ? `${earlier}; ${value}` : value);
    }
  }
  const remarks = [...loose.map(({ line }) => line), ...citations]
    .sort((one, other) => one.number - other.number)
    .map((line) => passedOver(line, 'is no line of a stat block'));
  return blocks.length > 0 ? withinLimits({ sections: blocks.map(sectionOf), remarks }) : undefined;
}

function isCitation(line: RosterLine): boolean {
  const text = plainText(line);
  return text.length <= LONGEST_LINE && CITATION.test(text) && !RATED.test(text) && !headIn(text);
}

/** The lines as plain text, with those that a PDF has broken joined again. */
function unwrapped(lines: readonly RosterLine[]): Text[] {
  const pieces = lines.flatMap((line) => piecesOf(plainText(line)).map((text) => ({ line, text })));
  const texts: Text[] = [];
  for (const [index, piece] of pieces.entries()) {
    const last = texts.at(-1);
    if (last && continues(last.text, piece.text) && !isTitle(piece.text, pieces[index + 1]?.text)) {
      last.text = /\p{Ll}-$/u.test(last.text) ? last.text + piece.text : `${last.text} ${piece.text}`;
    } else texts.push(piece);
  }
  return texts;
}

function continues(sofar: string, text: string): boolean {
  if (sofar.length > LONGEST_LINE) return false;
  if (AWAITS_FIGURE.test(sofar) && /^[+\p{Pd}−]?[\d¼-⅞]/u.test(text)) return true;
  if (entriesIn(text).length > 0 || headIn(text)) return false;
  const last = entriesIn(sofar).at(-1);
  if (!last && !headIn(sofar)) return false;
  const unclosed = sofar.split('(').length > sofar.split(')').length;
  return unclosed || last?.[1] === '' || /([,;-]|\b(and|to|of))$/.test(sofar) || /^[\p{Ll}(+]/u.test(text);
}

/** What a line such as "CE Medium army of boggards" says, with whatever stands before and after it. */
function headIn(text: string): { name: string; entries: LabelledValue[]; rest: string } | undefined {
  const type = text.length <= LONGEST_LINE && TYPE.exec(text);
  if (!type) return undefined;
  const [whole, alignment = '', size = '', creature = ''] = type;
  const before = text.slice(0, type.index).trim();
  if (before !== '' && !alignment && !XP.test(before)) return undefined;
  return {
    name: before.replace(XP, ''),
    entries: Object.entries({ Alignment: alignment, Size: size, Type: creature }),
    rest: text.slice(type.index + whole.length).trim(),
  };
}

function inAnyCase(label: string): string[] {
  return [label, label.toUpperCase(), label.toLowerCase(), label.replace(/^./, (first) => first.toUpperCase())];
}

/** Without the marks of Markdown or of a wiki, and with a PDF's ligatures as letters. */
function plainText({ cells }: RosterLine): string {
  return tidy(cells.join(' '))
    .slice(0, 20 * LONGEST_LINE)
    .replace(/[ﬀ-ﬆ]/g, (ligature) => ligature.normalize('NFKC'))
    .replace(/\[\[(?:[^[\]|]*\|)?([^[\]]*)\]\]|\[([^[\]]*)\]\([^()\s]*\)/g, '$1$2')
    .replace(/^(?:[#>=•|\s]|- )+|=+$|\*+|'{2,}|\b_|_\b|\u00ad|<\/?(?:b|i|br|p|strong|em) ?\/?>/g, (mark) =>
      mark === '\u00ad' ? '' : ' ',
    )
    .replace(/\s+/g, ' ')
    .replace(/ (?=[,;:)])|(?<=\() /g, '')
    .trim();
}

/** Some programs paste a page as one line, where the next army's name follows a Consumption. */
function piecesOf(text: string): string[] {
  return text
    .split(/(?<=Consumption \d{1,3}(?: \([^()]{0,60}\))?) (?!Note|Commander)(?=\p{Lu}[^;]{0,120}?XP)/u)
    .filter((piece) => !isBlank(piece));
}

/** Empty unless the text begins with a label. */
function entriesIn(text: string): LabelledValue[] {
  const found = [...text.matchAll(LABEL)].filter((match) => match[1] ?? match[2]);
  if (found[0]?.index !== 0) return [];
  const labels = found.map((match) => labelOf(match[1] ?? match[2] ?? ''));
  const prose = labels.findIndex((label) => PROSE.includes(label));
  return found.slice(0, prose < 0 ? undefined : prose + 1).map((match, place, taken) => {
    const value = text.slice(match.index + match[0].length, taken[place + 1]?.index);
    return [labels[place] ?? '', value.replace(/;\s*$/, '').trim()];
  });
}

function labelOf(written: string): string {
  const label = [...FIGURES, ...LISTS, ...PROSE, ...IDENTITY].find((each) => sameName(each, written)) ?? written;
  return SYNONYMS[label] ?? label;
}

/** A name may begin like a label, as "Special Guard" does, or be in lower case. */
function isTitle(text: string, next = ''): boolean {
  if (text.length > LONGEST_LINE || headIn(text) || entriesIn(text).some(([label]) => FIGURES.includes(label)))
    return false;
  return XP.test(text) || (next !== '' && next.replace(XP, '') === '') || headIn(next)?.name === '';
}

function sectionOf({ number, hidden, values }: Block): RosterSection {
  // So that whatever is missing is asked for in its own army, and not for the whole paste.
  const all = new Map([['Size', ''], ['ACR', ''], ...values]);
  return { headings: [...all.keys()], rows: [{ number, hidden, cells: [...all.values()] }], statBlock: true };
}
