/** A record of an older format, which today's types do not describe. */
export type OldRecord = { id: string } & Record<string, unknown>;

export interface OldChange {
  put: OldRecord[];
  del: string[];
}

export interface OldStep {
  label: string;
  change: OldChange;
}

/** One change of shape, made to a campaign's whole history. It returns a step for each step, and mutates nothing. */
export type Rewrite = (steps: readonly OldStep[]) => OldStep[];

/** The campaign at one moment, in the shape that the rewrite was given. */
export interface OldState {
  find(id: string): OldRecord | undefined;
  all(kind: string): OldRecord[];
}

/** What a rewrite knows at one step. It holds only until that step's function returns. */
interface RewriteContext {
  before: OldState;
  after: OldState;
  /**
   * An id that the campaign has never used, which sorts after all that it has. A record of a new kind that is made
   * from one old record can simply keep that record's serial number.
   */
  newId(kind: string): string;
}

const CLOCK = 'clock:0';

export function kindOfOld(id: string): string {
  return id.slice(0, id.indexOf(':'));
}

export function serialOfOld(id: string): number {
  return Number(id.slice(id.indexOf(':') + 1));
}

/** Rewrites what each action put and deleted, oldest first. */
export function eachStep(rewrite: (change: OldChange, moment: RewriteContext) => OldChange): Rewrite {
  return (steps) => {
    const [before, after] = [new Records(), new Records()];
    const firstFree = steps.reduce((most, { change }) => Math.max(most, Number(clockIn(change)?.nextSerial ?? 0)), 0);
    let nextSerial = firstFree;
    let clock: OldRecord | undefined;
    const moment = { before, after, newId: (kind: string): string => `${kind}:${nextSerial++}` };
    return steps.map(({ label, change }) => {
      after.apply(change);
      const rewritten = rewrite(change, moment);
      before.apply(change);
      clock = clockIn(rewritten) ?? clock;
      if (!clock || nextSerial === firstFree) return { label, change: rewritten };
      // Play must not hand the new ids out again, from whichever step it goes on.
      const put = [...rewritten.put.filter(({ id }) => id !== CLOCK), { ...clock, nextSerial }];
      return { label, change: { put, del: rewritten.del } };
    });
  };
}

/**
 * Replaces each version of each record of some kinds with one record, with several, or with none. What was made from
 * a record is deleted when that record is, or when a later version of it no longer yields it.
 */
export function eachRecord(
  kinds: readonly string[],
  rewrite: (record: OldRecord, moment: RewriteContext) => OldRecord | OldRecord[],
): Rewrite {
  const isDue = (id: string): boolean => kinds.includes(kindOfOld(id));
  return (steps) => {
    const madeFrom = new Map<string, string[]>();
    return eachStep((change, moment) => {
      const put = change.put.filter(({ id }) => !isDue(id));
      const del = change.del.filter((id) => !isDue(id));
      const replace = (source: string, records: OldRecord[]): void => {
        const ids = records.map(({ id }) => id);
        put.push(...records);
        del.push(...(madeFrom.get(source) ?? []).filter((id) => !ids.includes(id)));
        madeFrom.set(source, ids);
      };
      for (const record of change.put) if (isDue(record.id)) replace(record.id, [rewrite(record, moment)].flat());
      for (const id of change.del) if (isDue(id)) replace(id, []);
      return { put, del };
    })(steps);
  };
}

function clockIn({ put }: OldChange): OldRecord | undefined {
  return put.find(({ id }) => id === CLOCK);
}

class Records implements OldState {
  private readonly kinds = new Map<string, Map<string, OldRecord>>();

  find(id: string): OldRecord | undefined {
    return this.kinds.get(kindOfOld(id))?.get(id);
  }

  all(kind: string): OldRecord[] {
    return [...(this.kinds.get(kind)?.values() ?? [])];
  }

  apply({ put, del }: OldChange): void {
    for (const record of put) {
      const kind = kindOfOld(record.id);
      this.kinds.set(kind, (this.kinds.get(kind) ?? new Map()).set(record.id, record));
    }
    for (const id of del) this.kinds.get(kindOfOld(id))?.delete(id);
  }
}
