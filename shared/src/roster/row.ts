import { sizeFor } from '../army/head-count';
import { SIZE_TABLE, type Size, unitHdOf } from '../army/sizes';
import { TROOP_DEFAULTS, type Troops, troopsSchema } from '../army/troops';
import { whyNotViable } from '../army/viable';
import type { CustomRule } from '../catalogue/records';
import { counted } from '../figures/format';
import { unescapeCell } from '../reports/csv';
import { type Column, headingOf } from './columns';
import { type Answers, type DoubtName, Unreadable, unreadable } from './doubts';
import { readAbilities, readResources } from './lists';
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
} from './values';

export interface Problem {
  column?: Column;
  value?: string;
  /** A whole sentence that names the value: “AC “x” is not a whole number”. */
  message: string;
  /** Set where an answer from the GM would settle it. */
  doubt?: DoubtName;
}

export interface RowReading {
  /** Null while there are problems. */
  troops: Troops | null;
  problems: Problem[];
  notes: string[];
}

/** What people write in a cell to say that it is empty. */
const NOTHING = /^(\p{Pd}*|n\/?a|none|nil|null)$/iu;

/** Reads one unit, gathering every problem, so that the GM can mend them all at once. */
export class RowReader {
  private readonly problems: Problem[] = [];
  private readonly notes: string[] = [];

  constructor(
    private readonly cell: (column: Column) => string,
    private readonly answers: Answers,
    private readonly rules: readonly CustomRule[],
  ) {}

  read(): RowReading {
    const name = this.text('name') ?? this.missing('name');
    const size = this.size();
    const creature = this.text('creature');
    const fields = {
      name,
      size,
      hd: this.optional('hd', readHd) ?? this.hdFromUnitHd(size),
      ac: this.optional('ac', readAc) ?? this.missing('ac'),
      morale: this.optional('morale', readMorale) ?? TROOP_DEFAULTS.morale,
      move:
        (this.has('move') ? this.optional('move', readMove) : this.optional('speed', readSpeed)) ?? TROOP_DEFAULTS.move,
      alignment: this.optional('alignment', readAlignment) ?? TROOP_DEFAULTS.alignment,
      ...(creature && this.has('creature') && { creature }),
      resources: this.optional('resources', readResources) ?? [],
      abilities: this.optional('abilities', (cell) => readAbilities(cell, this.rules)) ?? [],
    };
    const troops = this.problems.length === 0 ? this.checked(fields) : null;
    return { troops, problems: this.problems, notes: this.notes };
  }

  private checked(fields: unknown): Troops | null {
    const { data, error } = troopsSchema.safeParse(fields);
    for (const { path, message } of error?.issues ?? []) this.fault(path[0] as Column, `is out of range. ${message}`);
    const weakness = data && whyNotViable(data);
    if (weakness) this.notes.push(weakness);
    return data ?? null;
  }

  private size(): Size | undefined {
    const given = this.optional('size', readSize);
    const men = typeof given === 'number' ? given : this.optional('men', readMen);
    if (men === undefined) return typeof given === 'string' ? given : this.missing('size', 'men');
    const size = sizeFor(men) as Size;
    const leftOver = men - SIZE_TABLE[size].men;
    if (typeof given === 'string' && given !== size) this.fault('men', `makes Size ${size}, but Size says ${given}`);
    else if (leftOver > 0) this.notes.push(`Size ${size} leaves ${counted(leftOver, 'man', 'men')} over`);
    return size;
  }

  /** A stat block may give only the whole unit's HD, from which the soldiers' follows. */
  private hdFromUnitHd(size: Size | undefined): number | undefined {
    if (this.has('hd') || !this.has('unitHd')) return this.missing('hd');
    return this.optional('unitHd', (cell) => {
      if (!size) return 0;
      const unitHd = readStated(cell);
      const hd = Math.floor(unitHd) - SIZE_TABLE[size].hdModifier;
      return hd >= 0 && unitHdOf({ size, hd }) === unitHd ? hd : unreadable(`is too low for Size ${size}`);
    });
  }

  private has(column: Column): boolean {
    return !NOTHING.test(this.cell(column));
  }

  private text(column: Column): string | undefined {
    return unescapeCell(this.cell(column)).replace(/\s*\n\s*/g, ' ') || undefined;
  }

  private optional<T>(column: Column, read: (cell: string, answers: Answers) => T): T | undefined {
    if (!this.has(column)) return undefined;
    try {
      return read(unescapeCell(this.cell(column)), this.answers);
    } catch (error) {
      if (!(error instanceof Unreadable)) throw error;
      this.fault(column, error.message, error.doubt);
      return undefined;
    }
  }

  /** Reports the cells as empty, unless one of them was only unreadable. */
  private missing(...columns: [Column, ...Column[]]): undefined {
    if (columns.some((column) => this.problems.some((problem) => problem.column === column))) return;
    this.problems.push({ column: columns[0], message: `${columns.map(headingOf).join(' or ')} is missing` });
  }

  private fault(column: Column, cause: string, doubt?: DoubtName): void {
    const value = this.cell(column).replace(/\s+/g, ' ');
    const shown = value.length > 60 ? `${value.slice(0, 60)}…` : value;
    this.problems.push({ column, value: shown, doubt, message: `${headingOf(column)} “${shown}” ${cause}` });
  }
}
