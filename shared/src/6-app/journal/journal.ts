import { refuse } from '../../1-core/values/result';
import { Campaign } from '../../3-war/campaign/campaign';
import type { Change } from '../../3-war/campaign/records';
import type { PlayedAction } from '../registry/playthrough';
import { isPresent } from '../registry/schemas';
import { type Header, headerSum, hexadecimal, type JournalLine, type Sealed, seal } from './lines';
import { condensed, expanded } from './patches';
import { SharedValues } from './shared-values';

interface DoneStep extends PlayedAction {
  seq: number;
  reverse: Change;
}

/** A campaign's lines, folded: the war as it stands, and the steps that Undo and Redo walk along. */
export class Journal {
  readonly war = new Campaign();
  private readonly done: DoneStep[] = [];
  /** Format 1 had none, and took every string as it stood. */
  private readonly shared: SharedValues | null;
  private undone: DoneStep[] = [];
  private last: { seq: number; sum: number };

  constructor(readonly header: Header) {
    this.last = { seq: 0, sum: headerSum(header) };
    this.shared = header.version > 1 ? new SharedValues() : null;
  }

  get seq(): number {
    return this.last.seq;
  }

  get sum(): number {
    return this.last.sum;
  }

  /** The actions that stand, oldest first. */
  get steps(): readonly DoneStep[] {
    return this.done;
  }

  /** The actions that have been undone, in the order that Redo would take them. */
  get redoable(): readonly DoneStep[] {
    return this.undone.toReversed();
  }

  get standing(): Standing {
    return {
      revision: `${this.seq}-${hexadecimal(this.sum)}`,
      undo: this.undoable?.label ?? null,
      redo: this.undone.at(-1)?.label ?? null,
    };
  }

  /** The next line for an action. Nothing changes until it is stored and then taken. */
  lineFor({ label, change }: PlayedAction): JournalLine {
    const { put, patch } = condensed(this.war, change.put);
    // The rules may tell two equal parts of a present record apart, so those never become one object.
    const { values = [], records = put } = this.shared?.abridge(put, ({ id }) => !isPresent(id)) ?? {};
    return { seq: this.seq + 1, label, ...(values.length > 0 && { values }), put: records, patch, del: change.del };
  }

  undoLine(): JournalLine {
    const { seq, label } = this.undoable ?? refuse('There is nothing to undo');
    return { seq: this.seq + 1, label, undoes: seq };
  }

  redoLine(): JournalLine {
    const { seq, label } = this.undone.at(-1) ?? refuse('There is nothing to redo');
    return { seq: this.seq + 1, label, redoes: seq };
  }

  seal(line: JournalLine): Sealed & { text: string } {
    return seal(line, this.sum);
  }

  /** Uses a line up. Returns what it changed, or null, with nothing changed, if it cannot come next. */
  take({ line, sum }: Sealed): Change | null {
    const change = line.seq === this.seq + 1 ? this.fold(line) : null;
    if (change) this.last = { seq: line.seq, sum };
    return change;
  }

  /** Takes a line at once and returns its text, for a file that is being made in memory. */
  write(line: JournalLine): string {
    const sealed = this.seal(line);
    this.take(sealed);
    return sealed.text;
  }

  private get undoable(): DoneStep | undefined {
    return this.done.length > this.header.settled ? this.done.at(-1) : undefined;
  }

  private fold(line: JournalLine): Change | null {
    if ('undoes' in line) {
      const step = this.undoable;
      if (step?.seq !== line.undoes) return null;
      this.done.pop();
      this.undone.push(step);
      this.war.apply(step.reverse);
      return step.reverse;
    }
    if ('redoes' in line) {
      const step = this.undone.at(-1);
      if (step?.seq !== line.redoes) return null;
      this.undone.pop();
      this.done.push(step);
      this.war.apply(step.change);
      return step.change;
    }
    const patched = expanded(this.war, line.patch ?? []);
    if (!patched || this.shared?.restore(line.values ?? [], line.put) === false) return null;
    const change = { put: [...line.put, ...patched], del: line.del };
    this.done.push({ seq: line.seq, label: line.label, change, reverse: this.war.apply(change) });
    this.undone = [];
    return change;
  }
}

/** Where the journal stands. */
export interface Standing {
  /** Differs after every stored line, and between files that have parted ways. */
  revision: string;
  /** The labels of what Undo and Redo would do. */
  undo: string | null;
  redo: string | null;
}
