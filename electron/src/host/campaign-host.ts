import { randomInt, randomUUID } from 'node:crypto';
import type { InputOf } from '@warledger/shared/campaign/actions';
import { beginCampaign } from '@warledger/shared/campaign/begin';
import { type Id, serialOf } from '@warledger/shared/campaign/ids';
import { perform } from '@warledger/shared/campaign/perform';
import type { Step } from '@warledger/shared/campaign/playthrough';
import type { Kind } from '@warledger/shared/campaign/records';
import { Halt, type Result, refuse, unwrap } from '@warledger/shared/campaign/result';
import { validate } from '@warledger/shared/campaign/validate';
import { type Opened, REQUESTS, type Replies, type RequestName, type Update } from '@warledger/shared/host/contract';
import type { Line } from '@warledger/shared/journal/lines';
import { verifyPresent } from '@warledger/shared/journal/verify';
import { presentAt, presentRecords, stepsThrough } from '@warledger/shared/journal/weeks';
import { writeJournal } from '@warledger/shared/journal/write';
import { playSampleWar } from '@warledger/shared/sample/sample-war';
import type { z } from 'zod';
import { CampaignFile } from '../files/campaign-file';
import { causeOf } from '../files/disk';
import { Library } from '../files/library';
import type { Desktop } from './desktop';

type Handlers = {
  [N in RequestName]: (payload: z.output<(typeof REQUESTS)[N]>) => Replies[N] | Promise<Replies[N]>;
};

/** Answers the host contract, one request at a time. The desktop app and the browser host only carry its messages. */
export class CampaignHost {
  private readonly library: Library;
  private readonly desktop?: Desktop;
  private file: CampaignFile | null = null;
  private queue: Promise<unknown> = Promise.resolve();

  constructor({ library, desktop }: { library: string; desktop?: Desktop }) {
    this.library = new Library(library, !desktop);
    this.desktop = desktop;
  }

  answer(name: unknown, payload: unknown): Promise<Result<unknown>> {
    return this.enqueue(() => {
      if (typeof name !== 'string' || !Object.hasOwn(REQUESTS, name)) refuse('The host knows no such request');
      const handler = this.handlers[name as RequestName] as (payload: unknown) => unknown;
      return handler(validate(REQUESTS[name as RequestName], payload));
    });
  }

  openChosen(path: string): Promise<Result<Opened>> {
    return this.enqueue(() => this.open(path));
  }

  async close(): Promise<void> {
    await this.enqueue(() => this.file && this.library.noteSummary(this.file));
  }

  private readonly handlers: Handlers = {
    'library.list': () => this.library.list(),
    'library.create': (beginning) =>
      this.start(beginning.name, [
        { label: `Begin ${beginning.name}`, change: beginCampaign(beginning, randomInt(2 ** 31)) },
      ]),
    'library.sample': () => {
      const { war, steps } = playSampleWar();
      return this.start(war.settings.name, steps);
    },
    'library.open': async ({ path }) => this.open(await this.library.admit(path)),
    'library.branch': ({ week }) =>
      this.start(
        `${this.current.journal.war.settings.name} from week ${week}`,
        stepsThrough(this.current.journal.steps, week),
      ),
    'campaign.current': async () => {
      if (this.file) return this.opened();
      const last = await this.library.lastOpened();
      return last ? this.open(last).catch(() => null) : null;
    },
    'campaign.close': async () => {
      this.file = null;
      await this.library.noteOpened(null);
      this.desktop?.closed();
      return null;
    },
    'campaign.act': async ({ name, input, typed, overrule, revision }) => {
      const { journal } = this.current;
      if (revision !== journal.standing.revision) refuse('The campaign has moved on since then, so nothing was done');
      const done = unwrap(perform(journal.war, name, input as InputOf<typeof name>, { typed, overrule }));
      return { update: await this.store(journal.lineFor(done)), value: done.value };
    },
    'campaign.undo': () => this.store(this.current.journal.undoLine()),
    'campaign.redo': () => this.store(this.current.journal.redoLine()),
    'history.records': ({ ids }) => ids.flatMap((id) => this.current.journal.war.find(id as Id<Kind>) ?? []),
    'history.page': ({ kind, afterSerial, limit }) =>
      this.current.journal.war
        .all(kind)
        .filter(({ id }) => serialOf(id) > afterSerial)
        .slice(0, limit),
    'history.week': ({ week }) => presentAt(this.current.journal.steps, week),
  };

  private get current(): CampaignFile {
    return this.file ?? refuse('No campaign is open');
  }

  private async store(line: Line): Promise<Update> {
    const previous = this.current.journal.standing.revision;
    const { change } = await this.current.append(line);
    return { ...this.current.journal.standing, previous, label: line.label, change };
  }

  private async start(name: string, steps: Step[]): Promise<Opened> {
    return this.open(await this.library.add(name, writeJournal(steps, { id: randomUUID() })));
  }

  private async open(path: string): Promise<Opened> {
    const { file } = await CampaignFile.load(path);
    verifyPresent(file.journal, file.name);
    this.file = file;
    await this.library.noteOpened(file.path);
    this.desktop?.opened(file.path, file.journal.war.settings.name);
    return this.opened();
  }

  private async opened(): Promise<Opened> {
    const { journal, path, notices } = this.current;
    const readOnly = await this.current.readOnly();
    return {
      ...journal.standing,
      campaignId: journal.header.id,
      path,
      records: presentRecords(journal.war),
      readOnly,
      notices,
    };
  }

  private enqueue<T>(work: () => T | Promise<T>): Promise<Result<T>> {
    const result = this.queue.then(work).then(
      (value): Result<T> => ({ ok: true, value }),
      (error): Result<T> => ({
        ok: false,
        failure: error instanceof Halt ? error.failure : { kind: 'failed', message: causeOf(error) },
      }),
    );
    this.queue = result;
    return result;
  }
}
