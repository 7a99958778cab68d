import { ARMY_SIZES } from '../../../2-rules/pathfinder/sizes';
import { isBlank, type Line, passedOver, tidy } from '../lines';
import { type Section, type Table, withinLimits } from '../table';

const FIGURES = ['hp', 'ACR', 'DV', 'OM', 'Speed', 'Morale', 'Consumption'];
const LISTS = ['Tactics', 'Resources', 'Special'];
/** These may hold any word, so each runs to the end of its line. */
const PROSE = ['Commander', 'Boons', 'Notes', 'Note'];
/** Longer lines are prose about armies, and are not searched. */
const LONGEST_LINE = 2000;

const RATED = /\b(ACR|DV)\b[\s:*_']*[\d¼-⅞]/i;
const TYPE = new RegExp(
  `(?:\\b(LG|NG|CG|LN|N|CN|LE|NE|CE) )?\\b(${ARMY_SIZES.join('|')}) army(?: of (.*?))?(?= hp\\b|$)`,
  'i',
);
const XP = /\s*\(?(?:XP:? ?\d[\d,.]*|\b\d[\d,.]* XP)\)?$/;
/** A figure's label is known by the figure after it, and any other by its capital. What is in brackets is no label. */
const LABEL = new RegExp(
  `\\([^()]*\\)|(?<=^|[\\s;])(?:(${FIGURES.flatMap(inAnyCase).join('|')}):? ?(?=[+\\p{Pd}−]? ?[\\d¼-⅞]|\\p{Pd})|(${[...LISTS, ...PROSE].flatMap((label) => [label, label.toUpperCase(), `${label.toLowerCase()}(?=:)`]).join('|')})(?: [Aa]bilities)?\\b:?)`,
  'gu',
);

interface Block {
  number: number;
  hidden?: boolean;
  /** By label. */
  values: Map<string, string>;
}

interface Text {
  line: Line;
  text: string;
}

/** Reads armies as a book, a PDF or a wiki gives them. Each is a section of one row. */
export function statBlockTable(lines: readonly Line[]): Table | undefined {
  const texts = lines.flatMap((line) => piecesOf(plainText(line)).map((text) => ({ line, text })));
  if (!texts.some(({ text }) => RATED.test(text))) return undefined;
  const blocks: Block[] = [];
  const remarks: string[] = [];
  /** The lines since the last one of a block. The last of them may prove to be the next one's name. */
  let loose: Text[] = [];
  /** The label whose value a following line would continue. */
  let open: string | undefined;

  const begin = ({ line }: Text, title: string): Block => {
    const named = title ? undefined : loose.pop();
    const name = title || named?.text.replace(XP, '') || '';
    const block = { number: (named?.line ?? line).number, hidden: line.hidden, values: new Map([['Name', name]]) };
    blocks.push(block);
    return block;
  };
  const passOverLoose = (): void => {
    remarks.push(...loose.map(({ line }) => passedOver(line, 'is no line of a stat block')));
    loose = [];
  };

  for (const [index, each] of texts.entries()) {
    const { text } = each;
    if (text.replace(XP, '') === '') continue;
    const type = text.length <= LONGEST_LINE ? TYPE.exec(text) : null;
    const isType = type && (type.index === 0 || type[1] || XP.test(text.slice(0, type.index).trim()));
    const entries = isType ? entriesIn(text.slice(type.index + type[0].length).trim()) : entriesIn(text);
    let block = blocks.at(-1);
    if (isType) {
      block = begin(each, text.slice(0, type.index).trim().replace(XP, ''));
      const [, alignment = '', size = '', creature = ''] = type;
      for (const [label, value] of Object.entries({ Alignment: alignment, Size: size, Creature: creature })) {
        block.values.set(label, value);
      }
    } else if (entries.length === 0 || isTitle(text, texts[index + 1]?.text)) {
      const sofar = open && loose.length === 0 ? block?.values.get(open) : undefined;
      if (open && sofar !== undefined && continues(sofar, text) && !isTitle(text, texts[index + 1]?.text)) {
        block?.values.set(open, `${sofar} ${text}`.replace(/(?<=\p{Ll})- (?=\p{Ll})/gu, '-'));
      } else loose.push(each);
      continue;
    } else if (!block || entries.some(([label]) => FIGURES.includes(label) && block?.values.has(label))) {
      // A figure met twice begins a block too, so that an army without its line of size is reported and not folded into another.
      block = begin(each, '');
    }
    passOverLoose();
    for (const [label, value] of entries) {
      const earlier = block.values.get(label);
      block.values.set(label, earlier ? `${earlier}; ${value}` : value);
    }
    open = entries.at(-1)?.[0] ?? 'Creature';
  }
  passOverLoose();
  return blocks.length > 0 ? withinLimits({ sections: blocks.map(sectionOf), remarks }) : undefined;
}

function inAnyCase(label: string): string[] {
  return [label, label.toUpperCase(), label.toLowerCase(), label.replace(/^./, (first) => first.toUpperCase())];
}

/** Without the marks of Markdown or of a wiki, and with a PDF's ligatures as letters. */
function plainText({ cells }: Line): string {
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
function entriesIn(text: string): [label: string, value: string][] {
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
  const label = [...FIGURES, ...LISTS, ...PROSE].find((each) => each.toLowerCase() === written.toLowerCase());
  return label === 'Notes' ? 'Note' : (label ?? written);
}

/** A name may begin like a label, as "Special Guard" does, or be in lower case. */
function isTitle(text: string, next = ''): boolean {
  const named = entriesIn(text).every(([label]) => !FIGURES.includes(label));
  return named && (XP.test(text) || (next !== '' && next.replace(XP, '') === ''));
}

/** Whether a line without a label is the rest of the one before, as a PDF breaks them. */
function continues(sofar: string, text: string): boolean {
  const unclosed = sofar.split('(').length > sofar.split(')').length;
  return unclosed || /([,;-]|\b(and|to|of))$|^$/.test(sofar) || /^[\p{Ll}(+]/u.test(text);
}

function sectionOf({ number, hidden, values }: Block): Section {
  // So that whatever is missing is asked for in its own army, and not for the whole paste.
  const all = new Map([['Size', ''], ['ACR', ''], ...values]);
  const creature = all.get('Creature');
  if (creature) all.set('Creature', creature.replace(/^one |\s*\(.*/g, ''));
  return { headings: [...all.keys()], rows: [{ number, hidden, cells: [...all.values()] }], statBlock: true };
}
