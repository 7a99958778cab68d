/** What a caution is about: the rules advise against something, or it would only lose or upset what the GM has made. */
export type Concern = 'rules' | 'loss';

export type Failure =
  /** The rules or a field's limits forbid it. `field` is a dotted path into the input. */
  | { kind: 'refused'; message: string; field?: string }
  /** The GM is warned, and may go ahead. */
  | { kind: 'caution'; message: string; cautions: string[]; concern: Concern }
  /** The GM is typing the dice, and this is the next one. */
  | { kind: 'roll'; message: string; roll: RollRequest }
  /** The file was changed by another program. */
  | { kind: 'conflict'; message: string }
  /** The file has no room for it, and the war must go on in a new volume. */
  | { kind: 'full'; message: string }
  /** The host gave no reply, so the request may or may not have been carried out. */
  | { kind: 'unanswered'; message: string }
  /** The disk or the host let us down. */
  | { kind: 'failed'; message: string };

export type Result<T> = { ok: true; value: T } | { ok: false; failure: Failure };

/** Stops an action from any depth. It never leaves the rules: `attempt` turns it into a value. */
export class Halt extends Error {
  constructor(readonly failure: Failure) {
    super(failure.message);
  }
}

export function refuse(message: string, field?: string): never {
  throw new Halt({ kind: 'refused', message, field });
}

export function attempt<T>(work: () => T): Result<T> {
  try {
    return { ok: true, value: work() };
  } catch (error) {
    if (error instanceof Halt) return { ok: false, failure: error.failure };
    throw error;
  }
}

export function unwrap<T>(result: Result<T>): T {
  if (!result.ok) throw new Halt(result.failure);
  return result.value;
}

export interface RollRequest {
  key: string;
  label: string;
  count: number;
  sides: number;
}
