const MARK = '#';

/** The length of a value's JSON. Sharing shorter ones makes opening no quicker, and a longer one could make a small file huge. */
const SHORTEST = 64;
const LONGEST = 2000;

/** How much JSON the writer remembers having seen once, in each of two generations. */
const REMEMBERED = 2_000_000;

type Container = Record<string, unknown> | unknown[];

/**
 * The lists and objects that a file has written once, to refer to as "#12" from then on. A unit's ledger line and the
 * terms of its attacks are much the same from week to week, so this halves a long war, on disk and in memory.
 */
export class SharedValues {
  private readonly values: Container[] = [];
  private readonly numbers = new Map<string, number>();
  private readonly seen = new RecentTexts();

  /**
   * Records as a line holds them, and the values that it must add first. A value is added when it is seen for the
   * second time. Only the records that `mayShare` allows refer to any.
   */
  abridge<R>(records: readonly R[], mayShare: (record: R) => boolean): { values: unknown[]; records: R[] } {
    const values: unknown[] = [];
    const added = new Map<string, number>();
    const share = (value: unknown): unknown => {
      if (!isContainer(value)) return escaped(value);
      const text = JSON.stringify(value);
      if (text.length < SHORTEST || text.length > LONGEST) return mapped(value, share);
      let number = this.numbers.get(text) ?? added.get(text);
      if (number === undefined) {
        if (!this.seen.hasSeen(text)) return mapped(value, share);
        number = this.values.length + values.push(mapped(value, share)) - 1;
        added.set(text, number);
      }
      return `${MARK}${number}`;
    };
    const abridged = records.map((record) => mapped(record as Container, mayShare(record) ? share : escaped) as R);
    return { values, records: abridged };
  }

  /**
   * Adds a line's values, and puts what they stand for in the place of its records' references. Returns false, having
   * added nothing, if a reference leads nowhere or a value could not have been written.
   */
  restore(values: readonly unknown[], records: unknown[]): boolean {
    const count = this.values.length;
    const texts: string[] = [];
    for (const value of values) {
      if (!isContainer(value) || !this.resolve(value)) break;
      const text = JSON.stringify(value);
      if (text.length > LONGEST) break;
      texts.push(text);
      this.values.push(value);
    }
    if (texts.length < values.length || !this.resolve(records)) {
      this.values.length = count;
      return false;
    }
    for (const [index, text] of texts.entries()) this.numbers.set(text, count + index);
    return true;
  }

  /** Works in place and with plain loops, since opening a file takes all of it through here. */
  private resolve(whole: Container): boolean {
    const pending = [whole];
    let sound = true;
    const meaningOf = (marked: string): unknown => {
      const rest = marked.slice(1);
      if (rest[0] === MARK) return rest;
      const value = rest ? this.values[Number(rest)] : undefined;
      sound &&= value !== undefined;
      return value;
    };
    for (let next = pending.pop(); next; next = pending.pop()) {
      if (Array.isArray(next)) {
        for (let index = 0; index < next.length; index++) {
          const part = next[index];
          if (isContainer(part)) pending.push(part);
          else if (isMarked(part)) next[index] = meaningOf(part);
        }
      } else {
        for (const key in next) {
          const part = next[key];
          if (isContainer(part)) pending.push(part);
          else if (isMarked(part)) next[key] = meaningOf(part);
        }
      }
    }
    return sound;
  }
}

class RecentTexts {
  private older = new Set<string>();
  private newer = new Set<string>();
  private length = 0;

  /** Whether it has been asked about this text lately. */
  hasSeen(text: string): boolean {
    if (this.newer.has(text) || this.older.has(text)) return true;
    if (this.length > REMEMBERED) [this.older, this.newer, this.length] = [this.newer, new Set(), 0];
    this.newer.add(text);
    this.length += text.length;
    return false;
  }
}

function isContainer(value: unknown): value is Container {
  return typeof value === 'object' && value !== null;
}

function isMarked(value: unknown): value is string {
  return typeof value === 'string' && value[0] === MARK;
}

/** Text that happens to begin with the mark is written with two. */
function escaped(value: unknown): unknown {
  if (isContainer(value)) return mapped(value, escaped);
  return isMarked(value) ? `${MARK}${value}` : value;
}

/** Always a copy, so that `restore` never writes to a record that is in play. */
function mapped(container: Container, change: (part: unknown) => unknown): Container {
  if (Array.isArray(container)) return container.map((part) => change(part));
  const copy = { ...container };
  for (const key of Object.keys(copy)) copy[key] = change(copy[key]);
  return copy;
}
