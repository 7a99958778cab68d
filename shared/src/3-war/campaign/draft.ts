import { deepEqual } from 'fast-equals';
import { SeededDice } from '../../1-core/dice/dice';
import { TableDice, type TypedDice } from '../../1-core/dice/table-dice';
import { plain } from '../../1-core/text/format';
import { type Id, kindOf } from '../../1-core/values/ids';
import { attempt, type Concern, Halt, type Result } from '../../1-core/values/result';
import { inOrderOfMaking } from './campaign';
import type { ChronicleEntry, Gist, Subject, Topic } from './chronicle';
import type { AnyRecord, Change, Kind, RecordOf } from './records';
import { wordedResult } from './rule-set';
import { CLOCK } from './settings';
import { War } from './war';

export interface DraftOptions {
  typed?: TypedDice;
  /** The cautions that the GM has read and goes ahead despite, or true for any. */
  overrule?: boolean | readonly string[];
}

const CAUTIONS_TOLD = 12;

function inBrief(cautions: string[]): string {
  const more = cautions.length - CAUTIONS_TOLD;
  return [...cautions.slice(0, CAUTIONS_TOLD), ...(more > 0 ? [`And ${plain(more)} more.`] : [])].join(' ');
}

/** An action's working copy. It reads through to the campaign beneath, which it never touches. */
export class Draft extends War {
  readonly dice: TableDice;
  private readonly seeded: SeededDice;
  private readonly written = new Map<Id<Kind>, AnyRecord | null>();
  private readonly kindsWritten = new Set<Kind>();
  private readonly lists = new Map<Kind, readonly AnyRecord[]>();
  private nextSerial: number;

  constructor(
    private readonly base: War,
    private readonly options: DraftOptions = {},
    /** Dice to go on with, in place of a copy of the campaign's. */
    seeded?: SeededDice,
  ) {
    super();
    const clock = base.get<'clock'>(CLOCK);
    this.nextSerial = base instanceof Draft ? base.nextSerial : clock.nextSerial;
    this.seeded = seeded ?? SeededDice.fromState(clock.dice);
    this.dice = new TableDice(this.seeded, options.typed);
  }

  find<K extends Kind>(id: Id<K>): RecordOf<K> | undefined {
    const written = this.written.get(id);
    return written === undefined ? this.base.find(id) : ((written ?? undefined) as RecordOf<K> | undefined);
  }

  all<K extends Kind>(kind: K): readonly RecordOf<K>[] {
    if (!this.kindsWritten.has(kind)) return this.base.all(kind);
    const list = this.lists.get(kind) ?? this.merged(kind);
    this.lists.set(kind, list);
    return list as readonly RecordOf<K>[];
  }

  /** Takes an id now, for records that must name each other. */
  newId<K extends Kind>(kind: K): Id<K> {
    return `${kind}:${this.nextSerial++}`;
  }

  add<K extends Kind>(kind: K, fields: Omit<RecordOf<K>, 'id'>): RecordOf<K> {
    return this.put({ ...fields, id: this.newId(kind) } as unknown as RecordOf<K>);
  }

  put<R extends AnyRecord>(record: R): R {
    this.write(record.id, record);
    return record;
  }

  patch<K extends Kind>(id: Id<K>, fields: Partial<Omit<RecordOf<K>, 'id'>>): RecordOf<K> {
    return this.put({ ...this.get(id), ...fields, id });
  }

  remove(id: Id<Kind>): void {
    this.write(id, null);
  }

  /** `marks` is the entry's gist, or whichever of its optional parts it has. It is dated today unless they say otherwise. */
  chronicle(
    topic: Topic,
    text: string,
    about: readonly (Subject | null | undefined)[] = [],
    marks?: Gist | Partial<Pick<ChronicleEntry, 'gist' | 'day' | 'told' | 'arrival'>>,
  ): void {
    const subjects = [...new Set(about)].filter((id) => id != null);
    this.add('entry', {
      day: this.day,
      topic,
      text,
      about: subjects,
      ...(typeof marks === 'string' ? { gist: marks } : marks),
    });
  }

  /**
   * Warns, and does not forbid: stops here unless the GM has overruled, and then logs the ruling.
   * An action gathers its cautions into one call, so that the GM overrules nothing unread.
   */
  caution(cautions: string[], about: readonly (Subject | null | undefined)[] = [], concern: Concern = 'rules'): void {
    if (cautions.length === 0) return;
    const { overrule = false } = this.options;
    const message = inBrief([...new Set(cautions)]);
    const read = typeof overrule === 'boolean' ? overrule : cautions.every((each) => overrule.includes(each));
    if (!read) throw new Halt({ kind: 'caution', message, cautions, concern });
    this.chronicle('ruling', `${concern === 'rules' ? 'Overruled' : 'Done after a warning'}: ${message}`, about);
  }

  /**
   * Does work that the GM is not there for: no die is asked for and no caution is overruled.
   * Work that is refused, or draws a caution, changes no record.
   */
  unattended<T>(work: (war: Draft) => T): Result<T> {
    const trial = new Draft(this, {}, this.seeded);
    const result = attempt(() => work(trial));
    if (result.ok) {
      for (const [id, record] of trial.written) this.write(id, record);
      this.nextSerial = trial.nextSerial;
    }
    return wordedResult(this, result);
  }

  /** What has really changed. */
  finish(): Change {
    this.patch<'clock'>(CLOCK, { nextSerial: this.nextSerial, dice: this.seeded.state });
    const change: Change = { put: [], del: [] };
    for (const [id, written] of this.written) {
      const before = this.base.find(id);
      if (!written) {
        // A screen's mirror holds no history, so a deletion cannot be checked against it.
        change.del.push(id);
      } else if (!deepEqual(written, before)) {
        change.put.push(written);
      }
    }
    return change;
  }

  private write(id: Id<Kind>, record: AnyRecord | null): void {
    this.written.set(id, record);
    this.kindsWritten.add(kindOf(id));
    this.lists.delete(kindOf(id));
  }

  private merged(kind: Kind): AnyRecord[] {
    const kept = this.base.all(kind).filter((record) => !this.written.has(record.id));
    const written = [...this.written.values()].filter((record) => record !== null && kindOf(record.id) === kind);
    return inOrderOfMaking([...kept, ...(written as AnyRecord[])]);
  }
}
