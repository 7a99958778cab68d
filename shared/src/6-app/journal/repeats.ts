import { deepEqual } from 'fast-equals';
import type { Id } from '../../1-core/values/ids';
import { type AnyRecord, isKind } from '../../3-war/campaign/records';
import type { LedgerLine } from '../../3-war/treasury/records';

/** A unit's line in the ledger is much the same from week to week, and those lines are half of a long war's memory. */
export class Repeats {
  private readonly latest = new Map<Id<'unit'>, LedgerLine>();

  /** The same record, holding the earlier line in place of each that only repeats it. */
  share(record: AnyRecord): AnyRecord {
    // A file's records are checked only once they have been folded.
    if (!isKind(record, 'posting') || !record.upkeep || !Array.isArray(record.lines)) return record;
    return { ...record, lines: record.lines.map((line) => this.shared(line)) };
  }

  private shared(line: LedgerLine): LedgerLine {
    if (!line?.unit) return line;
    const earlier = this.latest.get(line.unit);
    if (earlier && deepEqual(earlier, line)) return earlier;
    this.latest.set(line.unit, line);
    return line;
  }
}
