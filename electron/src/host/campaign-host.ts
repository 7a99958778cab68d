import { Halt, type Result, refuse } from '@warledger/shared/campaign/result';
import { validate } from '@warledger/shared/campaign/validate';
import { type Opened, REQUESTS, type RequestName } from '@warledger/shared/host/contract';
import { causeOf } from '../files/disk';
import { Desk } from './desk';
import type { Desktop } from './desktop';
import { type Handlers, handlersFor } from './handlers';

/** Answers the host contract, one request at a time. The desktop app and the browser host only carry its messages. */
export class CampaignHost {
  private readonly desk: Desk;
  private readonly handlers: Handlers;
  private queue: Promise<unknown> = Promise.resolve();

  constructor({ library, desktop }: { library: string; desktop?: Desktop }) {
    this.desk = new Desk(library, desktop);
    this.handlers = handlersFor(this.desk, (work) => this.inTurn(work), desktop);
  }

  /** Takes whatever a screen sent, and never throws. */
  answer(name: unknown, payload: unknown): Promise<Result<unknown>> {
    return resultOf(async () => {
      if (typeof name !== 'string' || !Object.hasOwn(REQUESTS, name)) refuse('The host knows no such request');
      const handler = this.handlers[name as RequestName] as (payload: unknown) => Promise<unknown>;
      return handler(validate(REQUESTS[name as RequestName], payload));
    });
  }

  /** Opens a file that the GM chose outside the screens, as by a double click. */
  openChosen(path: string): Promise<Result<Opened>> {
    return resultOf(() => this.inTurn(() => this.desk.open(path)));
  }

  /** Resolves once everything asked so far is on disk, backups included. */
  close(): Promise<void> {
    return this.inTurn(() => this.desk.tidy());
  }

  private inTurn<T>(work: () => T | Promise<T>): Promise<T> {
    const turn = this.queue.then(work);
    this.queue = turn.catch(() => undefined);
    return turn;
  }
}

async function resultOf<T>(work: () => Promise<T>): Promise<Result<T>> {
  try {
    return { ok: true, value: await work() };
  } catch (error) {
    return { ok: false, failure: error instanceof Halt ? error.failure : { kind: 'failed', message: causeOf(error) } };
  }
}
