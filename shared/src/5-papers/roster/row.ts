import { unescapeCell } from '../../1-core/text/csv';
import { counted } from '../../1-core/text/format';
import { MAX_NAME_LENGTH } from '../../1-core/values/fields';
import type { CustomRule } from '../../2-rules/catalogue/custom-rule';
import { troopFigures } from '../../2-rules/figures/troop-figures';
import { MASS_COMBAT } from '../../2-rules/mass-combat/rule-set';
import { TROOP_DEFAULTS } from '../../2-rules/mass-combat/troops';
import { unknownName } from '../../2-rules/model/lookup';
import type { Size } from '../../2-rules/model/sizes';
import type { AbilityPick, Troops } from '../../2-rules/model/troops';
import { sizeFor } from '../../2-rules/troops/head-count';
import { ratingOf, SIZE_TABLE } from '../../2-rules/troops/sizes';
import { whyNotViable } from '../../2-rules/troops/viable';
import { type Column, headingOf, TIE_COLUMNS, type TieColumn } from './columns';
import { type Answers, DOUBTS, type DoubtName, Unreadable, unreadable } from './doubts';
import { NO_RESULT, quoted } from './lines';
import { type ListColumn, type Mends, readPicks, sortList, splitList, type UnknownWord } from './lists';
import { STATED, statedDifferences } from './stated';
import {
  readAc,
  readAlignment,
  readHd,
  readMen,
  readMorale,
  readMove,
  readSize,
  readSpeed,
  readStated,
  saysMore,
} from './values';

export interface Problem {
  column?: Column;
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
  problems: Problem[];
  notes: string[];
}

type Read<T> = (cell: string, answers: Answers, heading: string) => T;

interface Row {
  cell: (column: Column) => string;
  heading: (column: Column) => string;
  /** Whether the section has such a column. */
  offers: (column: Column) => boolean;
  statBlock: boolean;
  answers: Answers;
  mends: Mends;
  rules: readonly CustomRule[];
}

const LONGEST_CELL = 5000;
/** What people write in a cell to say that it is empty. */
const NOTHING = /^(\p{Pd}*|n\/?a|none|nil|null)$/iu;
/** Here "none" may mean fearless or rooted to the spot, so only a cell that is really empty takes the default. */
const DEFAULTED: readonly Column[] = ['morale', 'move', 'speed', 'alignment'];
const SPREADSHEET_ERROR = /^(#(N\/A|NV|[\p{Lu}¡¿/0_]{3,}[!?]|#{3,})|Err:\d{3})$/u;

/** Reads one unit, gathering every problem, so that the GM can mend them all at once. */
export class RowReader {
  private readonly problems: Problem[] = [];
  private readonly notes: string[] = [];
  private readonly keptAsText: string[] = [];

  constructor(private readonly row: Row) {}

  read(): RowReading {
    const name = this.text('name') ?? this.missing('name');
    const size = this.size();
    const creature = this.text('creature');
    const fields = {
      name,
      size,
      hd: this.figure('hd', readHd) ?? this.hdFromUnitHd(size),
      ac: this.figure('ac', readAc) ?? this.missing('ac'),
      morale: this.figure('morale', readMorale) ?? TROOP_DEFAULTS.morale,
      move:
        (this.has('move') ? this.figure('move', readMove) : this.figure('speed', readSpeed, 'a move of ')) ??
        TROOP_DEFAULTS.move,
      alignment: this.optional('alignment', readAlignment) ?? TROOP_DEFAULTS.alignment,
      ...(creature && this.has('creature') && { creature }),
      resources: this.list('resources'),
      abilities: this.list('abilities'),
    };
    const ownText = [...(this.optional('ownText', splitList) ?? []), ...this.keptAsText];
    const ties = this.ties();
    const troops =
      this.problems.length === 0 ? this.checked({ ...fields, ...(ownText.length > 0 && { ownText }) }) : null;
    const net = troops && this.beforeGear(troops);
    if (net) this.remarkOn(net);
    return { troops: net, ties, problems: this.problems, notes: this.notes };
  }

  private list(column: ListColumn): AbilityPick[] {
    const { rules, mends } = this.row;
    const picks = this.optional(column, (cell) => {
      const { entries, ownText, unknown } = sortList(cell, column, rules, mends);
      this.keptAsText.push(...ownText);
      for (const word of unknown) {
        const cause = unknownName(
          word.near ? [word.near] : [],
          word.word,
          column === 'resources' ? 'a resource' : 'an ability',
        );
        this.fault(column, `cannot be read: ${cause}`, { word });
      }
      return readPicks(entries, column, rules);
    });
    return picks ?? [];
  }

  private ties(): Ties {
    const ties: Ties = {};
    for (const column of TIE_COLUMNS) {
      const name = this.has(column) && this.text(column);
      if (!name) continue;
      if (name.length > MAX_NAME_LENGTH) this.fault(column, `is longer than ${MAX_NAME_LENGTH} characters`);
      ties[column] = name;
    }
    return ties;
  }

  private checked(fields: unknown): Troops | null {
    const { data, error } = MASS_COMBAT.troops.schema.safeParse(fields);
    for (const { path, message } of error?.issues ?? []) this.fault(path[0] as Column, `is out of range. ${message}`);
    return data ?? null;
  }

  /** The troops with the soldiers' own AC, where the one that is given may be the finished unit's. */
  private beforeGear(troops: Troops): Troops | null {
    const { statBlock, heading, answers, rules } = this.row;
    const answer = answers.acWithGear ?? (statBlock || /unit/i.test(heading('ac')) ? undefined : 'base');
    if (answer === 'base') return troops;
    const { ac = 0 } = troops;
    const bonus = troopFigures(troops, { custom: rules }).ac.value - ac;
    if (bonus === 0) return troops;
    if (answer === 'total') return this.checked({ ...troops, ac: ac - bonus });
    this.fault('ac', DOUBTS.acWithGear.cause, { doubt: 'acWithGear' });
    return null;
  }

  private remarkOn(troops: Troops): void {
    const { cell, answers, rules } = this.row;
    const weakness = whyNotViable(troops);
    if (weakness) this.notes.push(weakness);
    const speedIsMove = !this.has('move') && answers.speedOrMove === 'move';
    const stated = STATED.filter((column) => this.has(column) && !(column === 'speed' && speedIsMove));
    const cells = stated.map((column) => [column, cell(column)] as const);
    this.notes.push(...statedDifferences(troops, cells, rules));
  }

  private size(): Size | undefined {
    const given = this.figure('size', readSize);
    const listed = this.figure('men', readMen);
    const men = listed ?? (typeof given === 'number' ? given : undefined);
    if (men === undefined) return typeof given === 'string' ? given : this.missing('size', 'men');
    const size = sizeFor(MASS_COMBAT, men) as Size;
    const said = typeof given === 'number' ? sizeFor(MASS_COMBAT, given) : given;
    const leftOver = men - SIZE_TABLE[size].men;
    if (said && said !== size) this.fault('men', `makes Size ${size}, but Size says ${said}`);
    else if (leftOver > 0) this.notes.push(`Size ${size} leaves ${counted(leftOver, 'man', 'men')} over`);
    return size;
  }

  /** A stat block may give only the whole unit's HD, from which the soldiers' follows. */
  private hdFromUnitHd(size: Size | undefined): number | undefined {
    if (this.has('hd') || !this.has('unitHd')) return this.missing('hd');
    return this.optional('unitHd', (cell) => {
      if (!size) return 0;
      const unitHd = readStated(cell);
      const hd = Math.floor(unitHd) - SIZE_TABLE[size].ratingModifier;
      return hd >= 0 && ratingOf({ ...MASS_COMBAT.troops.blank, size, hd }) === unitHd
        ? hd
        : unreadable(`is too low for Size ${size}`);
    });
  }

  private has(column: Column): boolean {
    const cell = this.row.cell(column);
    return DEFAULTED.includes(column) ? cell !== '' : !NOTHING.test(cell);
  }

  /** Words are taken as they are: a unit may be called "None". */
  private text(column: Column): string | undefined {
    return this.parsed(column, (cell) => cell.replace(/\s*\n\s*/g, ' ')) || undefined;
  }

  /** Where the cell says more than its figure, the GM is told what was taken from it. */
  private figure<T extends number | string>(column: Column, read: Read<T>, prefix = ''): T | undefined {
    const figure = this.optional(column, read);
    const cell = this.row.cell(column);
    if (figure !== undefined && saysMore(cell)) {
      this.notes.push(`${headingOf(column)} ${quoted(cell)} is read as ${prefix}${figure}`);
    }
    return figure;
  }

  private optional<T>(column: Column, read: Read<T>): T | undefined {
    return this.has(column) ? this.parsed(column, read) : undefined;
  }

  private parsed<T>(column: Column, read: Read<T>): T | undefined {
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
  private missing(...columns: [Column, ...Column[]]): undefined {
    if (columns.some((column) => this.problems.some((problem) => problem.column === column))) return;
    const column = columns.find(this.row.offers) ?? columns[0];
    this.problems.push({
      column,
      value: this.row.cell(column),
      message: `${columns.map(headingOf).join(' or ')} is missing`,
    });
  }

  private fault(column: Column, cause: string, remedy: Pick<Problem, 'doubt' | 'word'> = {}): void {
    const value = this.row.cell(column);
    this.problems.push({ column, value, ...remedy, message: `${headingOf(column)} ${quoted(value)} ${cause}` });
  }
}
