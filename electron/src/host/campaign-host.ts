import { Halt, type Result, refuse } from '@warledger/shared/1-core/values/result';
import { validate } from '@warledger/shared/1-core/values/validate';
import {
  CAMPAIGN_REQUESTS,
  campaignRefSchema,
  type News,
  type Opened,
  REQUESTS,
  type RequestName,
} from '@warledger/shared/6-app/host/contract';
import { z } from 'zod';
import type { FileOptions } from '../files/campaign-file';
import { causeOf } from '../files/disk';
import { FixedPlace, type LibraryPlace } from '../files/library-place';
import { CampaignOpener } from './campaign-opener';
import type { Desktop } from './desktop';
import { type Handlers, handlersFor } from './handlers';

interface HostOptions {
  /** A path is a library of that one folder. */
  library: LibraryPlace | string;
  desktop?: Desktop;
  /** Hears what is done, for a host that has several windows to keep in step. */
  tell?: (news: News) => void;
  files?: FileOptions;
}

const namingSchema = z.object({ campaign: campaignRefSchema });

/** Answers the host contract, one request at a time. The desktop app and the browser host only carry its messages. */
export class CampaignHost {
  private readonly opener: CampaignOpener;
  private readonly handlers: Handlers;
  private queue: Promise<unknown> = Promise.resolve();

  constructor({ library, desktop, tell = () => undefined, files }: HostOptions) {
    this.opener = new CampaignOpener(
      typeof library === 'string' ? new FixedPlace(library) : library,
      tell,
      desktop,
      files,
    );
    this.handlers = handlersFor({ opener: this.opener, inTurn: (work) => this.inTurn(work), tell, desktop });
  }

  /** Takes whatever a screen sent, and never throws. */
  answer(name: unknown, payload: unknown): Promise<Result<unknown>> {
    return resultOf(async () => {
      if (typeof name !== 'string' || !Object.hasOwn(REQUESTS, name)) refuse('The host knows no such request');
      const handler = this.handlers[name as RequestName] as (payload: unknown) => Promise<unknown>;
      const checked = validate(REQUESTS[name as RequestName], payload);
      return handler(
        Object.hasOwn(CAMPAIGN_REQUESTS, name) ? { ...checked, ...validate(namingSchema, payload) } : checked,
      );
    });
  }

  /** Opens a file that the GM chose outside the screens, as by a double click. */
  openChosen(path: string): Promise<Result<Opened>> {
    return resultOf(() => this.inTurn(() => this.opener.open(path)));
  }

  /** Resolves once everything asked so far is on disk, backups included. */
  close(): Promise<void> {
    return this.inTurn(() => this.opener.tidy());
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
