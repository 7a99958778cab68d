import { randomInt, randomUUID } from 'node:crypto';
import fs from 'node:fs/promises';
import { basename } from 'node:path';
import type { ActionName, InputOf } from '@warledger/shared/campaign/actions';
import { beginCampaign } from '@warledger/shared/campaign/begin';
import { type Id, serialOf } from '@warledger/shared/campaign/ids';
import type { Kind } from '@warledger/shared/campaign/records';
import { refuse } from '@warledger/shared/campaign/result';
import type { Delivery, REQUESTS, Replies, RequestName, TextFile } from '@warledger/shared/host/contract';
import { writeBranch } from '@warledger/shared/journal/branch';
import { writeExport } from '@warledger/shared/journal/export';
import { FILE_EXTENSION } from '@warledger/shared/journal/lines';
import { checkFileSize } from '@warledger/shared/journal/read';
import { presentAt } from '@warledger/shared/journal/weeks';
import { writeCopy, writeJournal } from '@warledger/shared/journal/write';
import { playSampleWar } from '@warledger/shared/sample/sample-war';
import type { z } from 'zod';
import { readWhole, replaceFile } from '../files/disk';
import { safeFileName } from '../files/file-names';
import type { Desk } from './desk';
import type { Desktop } from './desktop';
import type { OpenCampaign } from './open-campaign';

export type Handlers = { [N in RequestName]: (payload: z.output<(typeof REQUESTS)[N]>) => Promise<Replies[N]> };

type InTurn = <T>(work: () => T | Promise<T>) => Promise<T>;

const MOVED_ON = 'The campaign has moved on, perhaps in another tab, so nothing was done. Reload the page to catch up.';

/** IPC keeps a field that is undefined, where HTTP drops it. An action must do the same on both hosts. */
function asJson(input: unknown): InputOf<ActionName> {
  return JSON.parse(JSON.stringify(input ?? null));
}

/** Whatever touches the desk does so in its turn. A dialog waits outside the queue, so that it holds nothing up. */
export function handlersFor(desk: Desk, inTurn: InTurn, desktop?: Desktop): Handlers {
  const native = (): Desktop => desktop ?? refuse('Only the desktop app can do that');

  const reading = <T>(work: (campaign: OpenCampaign) => T | Promise<T>): Promise<T> => inTurn(() => work(desk.current));

  const changing = <T>(seen: string | undefined, work: (campaign: OpenCampaign) => Promise<T>): Promise<T> =>
    reading(async (campaign) => {
      if (seen !== undefined && seen !== campaign.journal.standing.revision) refuse(MOVED_ON);
      const done = await work(campaign);
      void campaign.backUp();
      return done;
    });

  async function saveAs(fileName: string, data: string | Uint8Array): Promise<Delivery> {
    const path = await native().chooseTarget(safeFileName(fileName));
    if (path === null) return { kind: 'cancelled' };
    if (desk.isOpen(await fs.realpath(path).catch(() => path))) {
      refuse(`${basename(path)} is the open campaign’s own file. Choose another name.`);
    }
    await replaceFile(path, data);
    return { kind: 'saved', path };
  }

  async function deliver({ fileName, text }: TextFile): Promise<Delivery> {
    return desktop ? saveAs(fileName, text) : { kind: 'download', fileName: safeFileName(fileName), text };
  }

  return {
    'library.list': () => inTurn(() => desk.list()),
    'library.create': (beginning) => {
      const first = { label: `Begin ${beginning.name}`, change: beginCampaign(beginning, randomInt(2 ** 31)) };
      return inTurn(() => desk.start(writeJournal([first], { id: randomUUID() })));
    },
    'library.sample': () => inTurn(() => desk.start(writeJournal(playSampleWar().steps, { id: randomUUID() }))),
    'library.open': ({ path }) => inTurn(async () => desk.open(await desk.library.admit(path))),
    'library.branch': ({ week }) => reading(({ journal }) => desk.start(writeBranch(journal, week, randomUUID()))),
    'library.choose': async () => {
      const path = await native().chooseFile('Open a campaign');
      return path === null ? null : inTurn(() => desk.open(path));
    },
    'library.import': async ({ file }) => {
      if (file) return inTurn(() => desk.import(Buffer.from(file.text), file.fileName));
      const path = await native().chooseFile('Import a campaign');
      return path === null
        ? null
        : inTurn(async () => desk.import(await readWhole(path, checkFileSize), basename(path)));
    },
    'library.remove': ({ path }) =>
      inTurn(() => (desk.isOpen(path) ? refuse('Close the campaign before removing it') : desk.library.remove(path))),

    'campaign.current': () => inTurn(() => desk.resume()),
    'campaign.close': () => inTurn(() => desk.close()).then(() => null),
    'campaign.act': ({ name, input, typed, overrule, revision }) =>
      changing(revision, (campaign) => campaign.act(name, asJson(input), { typed, overrule })),
    'campaign.undo': ({ revision }) => changing(revision, (campaign) => campaign.store(campaign.journal.undoLine())),
    'campaign.redo': ({ revision }) => changing(revision, (campaign) => campaign.store(campaign.journal.redoLine())),
    'campaign.export': async () =>
      deliver(
        await reading(({ journal }) => ({
          fileName: `${journal.war.settings.name} export${FILE_EXTENSION}`,
          text: writeExport(journal, randomUUID()).text,
        })),
      ),
    'campaign.reload': () => reading(({ file }) => desk.open(file.path)),
    'campaign.copy': () => reading(({ journal }) => desk.start(writeCopy(journal, randomUUID()), ' (copy)')),
    'campaign.reveal': () => reading(({ file }) => native().reveal(file.path)).then(() => null),

    'history.records': ({ ids }) =>
      reading(({ journal }) => ids.flatMap((id) => journal.war.find(id as Id<Kind>) ?? [])),
    'history.page': ({ kind, afterSerial, limit }) =>
      reading(({ journal }) => {
        const records = journal.war.all(kind);
        const first = records.findLastIndex(({ id }) => serialOf(id) <= afterSerial) + 1;
        return records.slice(first, first + limit);
      }),
    'history.week': ({ week }) => reading(({ journal }) => presentAt(journal.steps, week)),

    'backups.list': () => inTurn(() => desk.tidy().then(() => desk.backups.list())),
    'backups.restore': (backup) => inTurn(() => desk.restore(backup)),

    'file.save': deliver,
    'file.savePdf': async ({ fileName }) => saveAs(fileName, await native().renderPdf()),
    'table.open': async () => {
      native().openTable();
      return null;
    },
  };
}
