import { unescapeCell } from '../../1-core/text/csv';
import { counted } from '../../1-core/text/format';
import { defined } from '../../1-core/values/defined';
import { MAX_NAME_LENGTH } from '../../1-core/values/fields';
import type { Leader } from '../../2-rules/model/leader';
import { unknownName } from '../../2-rules/model/lookup';
import type { Size } from '../../2-rules/model/sizes';
import type { AbilityPick, Troops } from '../../2-rules/model/troops';
import { sizeFor } from '../../2-rules/troops/head-count';
import { SIZE_TABLE } from '../../2-rules/troops/sizes';
import { whyNotViable } from '../../2-rules/troops/viable';
import { headingOf, type RosterColumn, TIE_COLUMNS, type TieColumn } from './columns';
import { type Answers, type DoubtName, Unreadable, unreadable } from './doubts';
import { NO_RESULT, quoted } from './lines';
import {
  type ListColumn,
  type Mends,
  readPicks,
  sortList,
  splitList,
  type UnknownWord,
  type Vocabulary,
} from './lists';
import { readAlignment, readMen, saysMore } from './values';

export interface Problem {
  column?: RosterColumn;
  /** The cell as it stands. */
  value?: string;
  /** A whole sentence that names the value: “AC “x” is not a whole number”. */
  message: string;
  /** Set where an answer from the GM would settle it. */
  doubt?: DoubtName;
  /** Set where mending a word, in this row and every other, would settle it. */
  word?: UnknownWord;
}

export type Ties = Partial<Record<TieColumn, string>>;

export interface RowReading {
  /** Null while there are problems. */
  troops: Troops | null;
  /** The names of its polity, commander and place, where it gives them. */
  ties: Ties;
  /** The commander's scores, where it gives them too. */
  leader?: Leader;
  problems: Problem[];
  notes: string[];
}

type Read<T> = (cell: string, answers: Answers, heading: string) => T;

interface Row extends Vocabulary {
  cell: (column: RosterColumn) => string;
  heading: (column: RosterColumn) => string;
  /** Whether the section has such a column. */
  offers: (column: RosterColumn) => boolean;
  statBlock: boolean;
  answers: Answers;
  mends: Mends;
}

const LONGEST_CELL = 5000;
/** What people write in a cell to say that it is empty. */
const NOTHING = /^(\p{Pd}*|n\/?a|none|nil|null)$/iu;
/** Here "none" may mean fearless or rooted to the spot, so only a cell that is really empty takes the default. */
const DEFAULTED: readonly RosterColumn[] = ['morale', 'move', 'speed', 'alignment'];
const SPREADSHEET_ERROR = /^(#(N\/A|NV|[\p{Lu}¡¿/0_]{3,}[!?]|#{3,})|Err:\d{3})$/u;

/** Gives a rule set's dialect the cells of one row, and gathers every problem, so that the GM can mend them all at once. */
export class RowReader {
  private readonly problems: Problem[] = [];
  readonly notes: string[] = [];
  readonly keptAsText: string[] = [];

  constructor(readonly row: Row) {}

  /** The reading, once the dialect has made what it can of the row. */
  finish(troops: Troops | null, leader?: Leader): RowReading {
    const ties = this.ties(leader);
    const weakness = troops && whyNotViable(troops);
    const { problems, notes } = this;
    return {
      troops: problems.length === 0 ? troops : null,
      ties,
      ...(leader && { leader }),
      problems,
      notes: weakness ? [weakness, ...notes] : notes,
    };
  }

  /** The troops with these fields and those that every game has, unless anything so far could not be read. */
  troops(own: object): Troops | null {
    const creature = this.has('creature') ? this.text('creature') : undefined;
    const alignment = this.optional('alignment', readAlignment);
    const ownText = [...(this.optional('ownText', splitList) ?? []), ...this.keptAsText];
    const fields = { creature, alignment, ownText: ownText.length > 0 ? ownText : undefined, ...own };
    return this.problems.length === 0 ? this.checked(defined(fields)) : null;
  }

  list(column: ListColumn): AbilityPick[] {
    const picks = this.optional(column, (cell) => {
      const { entries, ownText, unknown } = sortList(cell, column, this.row, this.row.mends);
      this.keptAsText.push(...ownText);
      for (const word of unknown) {
        const cause = unknownName(
          word.near ? [word.near] : [],
          word.word,
          column === 'resources' ? 'a resource' : 'an ability',
        );
        this.fault(column, `cannot be read: ${cause}`, { word });
      }
      return readPicks(entries, column, this.row);
    });
    return picks ?? [];
  }

  private ties(leader?: Leader): Ties {
    const ties: Ties = {};
    for (const column of TIE_COLUMNS) {
      const name = column === 'commander' && leader ? leader.name : this.has(column) && this.text(column);
      // The app's own words for no place.
      if (!name || (column === 'place' && /^in the field$/i.test(name))) continue;
      if (name.length > MAX_NAME_LENGTH) this.fault(column, `is longer than ${MAX_NAME_LENGTH} characters`);
      ties[column] = name;
    }
    return ties;
  }

  checked(fields: unknown): Troops | null {
    const { data, error } = this.row.ruleSet.troops.schema.safeParse(fields);
    for (const { path, message } of error?.issues ?? [])
      this.fault(path[0] === 'asPrinted' ? 'name' : (path[0] as RosterColumn), `is out of range. ${message}`);
    return data ?? null;
  }

  size(readSize: Read<Size | number>): Size | undefined {
    const { ruleSet } = this.row;
    const given = this.figure('size', readSize);
    const listed = this.figure('men', (cell) => readMen(cell, ruleSet));
    const men = listed ?? (typeof given === 'number' ? given : undefined);
    if (men === undefined) return typeof given === 'string' ? given : this.missing('size', 'men');
    const size = sizeFor(ruleSet, men) as Size;
    const said = typeof given === 'number' ? sizeFor(ruleSet, given) : given;
    const leftOver = men - SIZE_TABLE[size].men;
    if (said && said !== size) this.fault('men', `makes ${SIZE_TABLE[size].label}, but Size says ${said}`);
    else if (leftOver > 0) this.notes.push(`${SIZE_TABLE[size].label} leaves ${counted(leftOver, 'man', 'men')} over`);
    return size;
  }

  has(column: RosterColumn): boolean {
    const cell = this.row.cell(column);
    return DEFAULTED.includes(column) ? cell !== '' : !NOTHING.test(cell);
  }

  /** Words are taken as they are: a unit may be called "None". */
  text(column: RosterColumn): string | undefined {
    return this.parsed(column, (cell) => cell.replace(/\s*\n\s*/g, ' ')) || undefined;
  }

  /** Where the cell says more than its figure, the GM is told what was taken from it. */
  figure<T extends number | string>(column: RosterColumn, read: Read<T>, prefix = ''): T | undefined {
    const figure = this.optional(column, read);
    const cell = this.row.cell(column);
    if (figure !== undefined && saysMore(cell)) {
      this.notes.push(`${headingOf(column)} ${quoted(cell)} is read as ${prefix}${figure}`);
    }
    return figure;
  }

  optional<T>(column: RosterColumn, read: Read<T>): T | undefined {
    return this.has(column) ? this.parsed(column, read) : undefined;
  }

  private parsed<T>(column: RosterColumn, read: Read<T>): T | undefined {
    const cell = this.row.cell(column);
    try {
      if (cell === NO_RESULT) unreadable('is a formula with no saved result. Open the workbook and save it again');
      if (SPREADSHEET_ERROR.test(cell)) unreadable('is a spreadsheet’s error. Mend its formula, or type the value');
      if (cell.length > LONGEST_CELL) unreadable('is too long');
      return read(unescapeCell(cell), this.row.answers, this.row.heading(column));
    } catch (error) {
      if (!(error instanceof Unreadable)) throw error;
      this.fault(column, error.message, { doubt: error.doubt });
      return undefined;
    }
  }

  /** Reports the cells as empty, unless one of them was only unreadable. */
  missing(...columns: [RosterColumn, ...RosterColumn[]]): undefined {
    if (columns.some((column) => this.problems.some((problem) => problem.column === column))) return;
    const column = columns.find(this.row.offers) ?? columns[0];
    this.problems.push({
      column,
      value: this.row.cell(column),
      message: `${columns.map(headingOf).join(' or ')} is missing`,
    });
  }

  fault(column: RosterColumn, cause: string, remedy: Pick<Problem, 'doubt' | 'word'> = {}): void {
    const value = this.row.cell(column);
    this.problems.push({ column, value, ...remedy, message: `${headingOf(column)} ${quoted(value)} ${cause}` });
  }
}
