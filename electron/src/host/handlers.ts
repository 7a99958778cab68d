import { randomInt, randomUUID } from 'node:crypto';
import { basename } from 'node:path';
import { type Id, serialOf } from '@warledger/shared/1-core/values/ids';
import { refuse } from '@warledger/shared/1-core/values/result';
import { ruleSetIn } from '@warledger/shared/2-rules/rule-sets/rule-sets';
import type { Kind } from '@warledger/shared/3-war/campaign/records';
import { bundlePage } from '@warledger/shared/5-papers/history/bundles';
import type {
  CAMPAIGN_REQUESTS,
  CampaignRef,
  Delivery,
  LibraryFolder,
  News,
  REQUESTS,
  Replies,
  RequestName,
  TextFile,
  Update,
} from '@warledger/shared/6-app/host/contract';
import { FILE_EXTENSION, withNewId } from '@warledger/shared/6-app/journal/lines';
import { checkFileSize } from '@warledger/shared/6-app/journal/read';
import { changeBetween } from '@warledger/shared/6-app/journal/replay';
import { presentAt } from '@warledger/shared/6-app/journal/weeks';
import { writeJournal } from '@warledger/shared/6-app/journal/write';
import type { ActionName, InputOf } from '@warledger/shared/6-app/registry/actions';
import { beginCampaign } from '@warledger/shared/6-app/registry/begin';
import { sampleFiles } from '@warledger/shared/6-app/sample/sample-file';
import { checkSettingSize, SETTING_EXTENSION } from '@warledger/shared/6-app/setting/setting-file';
import type { z } from 'zod';
import { readWhole, realPathOf, replaceFile, tryTo } from '../files/disk';
import { safeFileName } from '../files/file-names';
import { MovablePlace } from '../files/library-place';
import { readPreferences, writePreferences } from '../files/preferences-file';
import type { CampaignOpener } from './campaign-opener';
import type { Desktop } from './desktop';
import type { OpenCampaign } from './open-campaign';
import { settingFileOf } from './settings';

type Named = { campaign: CampaignRef };
type Checked<N extends RequestName> = z.output<(typeof REQUESTS)[N]> &
  (N extends keyof typeof CAMPAIGN_REQUESTS ? Named : unknown);

export type Handlers = { [N in RequestName]: (payload: Checked<N>) => Promise<Replies[N]> };

interface Means {
  opener: CampaignOpener;
  inTurn<T>(work: () => T | Promise<T>): Promise<T>;
  tell(news: News): void;
  desktop?: Desktop;
}

const MOVED_ON =
  'The campaign has moved on, perhaps in another tab, so nothing was done. Look again, and repeat it if need be.';
const FIXED_FOLDER = 'The WARLEDGER_LIBRARY setting names this folder';

/** IPC keeps a field that is undefined, where HTTP drops it. An action must do the same on both hosts. */
function asJson(input: unknown): InputOf<ActionName> {
  return JSON.parse(JSON.stringify(input ?? null));
}

/** Whatever touches a campaign does so in its turn. A dialog waits outside the queue, so that it holds nothing up. */
export function handlersFor({ opener, inTurn, tell, desktop }: Means): Handlers {
  const native = (): Desktop => desktop ?? refuse('Only the desktop app can do that');

  const reading = <T>({ campaign }: Named, work: (campaign: OpenCampaign) => T | Promise<T>): Promise<T> =>
    inTurn(() => work(opener.named(campaign).campaign));

  const changing = <T extends { update: Update }>(
    request: Named & { revision: string },
    work: (campaign: OpenCampaign) => Promise<T>,
  ): Promise<T> =>
    reading(request, async (campaign) => {
      if (request.revision !== campaign.journal.standing.revision) refuse(MOVED_ON);
      const done = await work(campaign);
      tell({ type: 'updated', campaign: campaign.ref, update: done.update });
      void campaign.backUp();
      return done;
    });

  const retracing = async (request: Checked<'campaign.undo'>, line: 'undoLine' | 'redoLine'): Promise<Update> =>
    (await changing(request, async (campaign) => ({ update: await campaign.store(campaign.journal[line]()) }))).update;

  async function saveAs(fileName: string, data: string | Uint8Array): Promise<Delivery> {
    const path = await native().chooseTarget(safeFileName(fileName));
    if (path === null) return { kind: 'cancelled' };
    if (opener.isOpen(await realPathOf(path))) {
      refuse(`${basename(path)} is the open campaign’s own file. Choose another name.`);
    }
    await replaceFile(path, data);
    return { kind: 'saved', path };
  }

  async function deliver({ fileName, text }: TextFile): Promise<Delivery> {
    return desktop ? saveAs(fileName, text) : { kind: 'download', fileName: safeFileName(fileName), text };
  }

  function libraryFolder(): LibraryFolder {
    const { place } = opener;
    const fixed = !(place instanceof MovablePlace)
      ? FIXED_FOLDER
      : desktop
        ? null
        : 'Only the desktop app can choose another folder';
    return { path: place.folder, fixed };
  }

  return {
    'library.folder': () => inTurn(libraryFolder),
    'library.chooseFolder': async () => {
      const place = opener.place instanceof MovablePlace ? opener.place : refuse(FIXED_FOLDER);
      const folder = await native().chooseFolder(place.folder);
      return inTurn(async () => {
        if (opener.current) refuse('Close the campaign before choosing another folder');
        if (folder) await place.choose(folder);
        return libraryFolder();
      });
    },
    'library.list': () => inTurn(() => opener.list()),
    'library.create': (beginning) => {
      const first = { label: `Begin ${beginning.name}`, change: beginCampaign(beginning, randomInt(2 ** 31)) };
      return inTurn(() => opener.begin(beginning.name, writeJournal([first], { id: randomUUID() }).text));
    },
    'library.sample': (asked) => {
      const { name, text } = sampleFiles()[ruleSetIn(asked).id];
      return inTurn(() => opener.begin(name, withNewId(text, randomUUID())));
    },
    'library.open': ({ path }) => inTurn(async () => opener.open(await opener.library.admit(path))),
    'library.branch': (request) => reading(request, (campaign) => opener.branch(campaign, request.week)),
    'library.choose': async () => {
      const path = await native().chooseFile('Open a campaign');
      return path === null ? null : inTurn(() => opener.open(path));
    },
    'library.import': async ({ file }) => {
      if (file) return inTurn(() => opener.import(Buffer.from(file.text), file.fileName));
      const path = await native().chooseFile('Import a campaign');
      return path === null
        ? null
        : inTurn(async () => opener.import(await readWhole(path, checkFileSize), basename(path)));
    },
    'library.setting': async ({ file }) => {
      if (file) return inTurn(() => opener.beginFromSetting(Buffer.from(file.base64, 'base64'), file.fileName));
      const path = await native().chooseFile('Start from a setting', SETTING_EXTENSION);
      return path === null
        ? null
        : inTurn(async () => opener.beginFromSetting(await readWhole(path, checkSettingSize), basename(path)));
    },
    'library.remove': ({ path }) =>
      inTurn(() =>
        opener.isOpen(path) ? refuse('Close the campaign before removing it') : opener.library.remove(path),
      ),

    'campaign.current': () => inTurn(() => opener.resume()),
    'campaign.revision': () =>
      inTurn(() => {
        const campaign = opener.current?.campaign;
        return campaign ? { ...campaign.ref, revision: campaign.journal.standing.revision } : null;
      }),
    'campaign.close': (request) => reading(request, () => opener.close()).then(() => null),
    'campaign.act': ({ name, input, typed, overrule, ...request }) =>
      changing(request, (campaign) => campaign.act(name, asJson(input), { typed, overrule })),
    'campaign.undo': (request) => retracing(request, 'undoLine'),
    'campaign.redo': (request) => retracing(request, 'redoLine'),
    'campaign.export': async (request) =>
      deliver(
        await reading(request, async (campaign) => ({
          fileName: `${campaign.journal.war.settings.name} export${FILE_EXTENSION}`,
          text: await campaign.export(),
        })),
      ),
    'campaign.saveSetting': async (request) => deliver(await reading(request, settingFileOf)),
    'campaign.reload': (request) => reading(request, ({ file }) => opener.open(file.path)),
    'campaign.copy': ({ campaign }) => inTurn(() => opener.copy(opener.named(campaign))),
    'campaign.newVolume': ({ campaign }) => inTurn(() => opener.newVolume(opener.named(campaign))),
    'campaign.reveal': (request) => reading(request, ({ file }) => native().reveal(file.path)).then(() => null),

    'attachment.add': ({ base64, ...request }) =>
      reading(request, async (campaign) => {
        const bytes = Buffer.from(base64, 'base64');
        // Node passes over whatever is not base64.
        if (bytes.toString('base64') !== base64) refuse('That attachment is not written in base64', 'base64');
        const hash = await campaign.attach(bytes);
        void campaign.backUp();
        return { hash };
      }),
    'attachment.read': ({ hash, from, length, ...request }) =>
      reading(request, async (campaign) => {
        const bytes =
          (await campaign.attachmentPart(hash, from, length)) ??
          refuse(`That attachment of ${campaign.file.name} is damaged or missing. Add it again.`);
        // A copy, since Electron would send all of the buffer that these are a part of.
        return new Uint8Array(bytes);
      }),

    'history.records': ({ ids, ...request }) =>
      reading(request, ({ journal }) => ids.flatMap((id) => journal.war.find(id as Id<Kind>) ?? [])),
    'history.page': ({ kind, afterSerial, limit, ...request }) =>
      reading(request, ({ journal }) => {
        const records = journal.war.all(kind);
        const first = records.findLastIndex(({ id }) => serialOf(id) <= afterSerial) + 1;
        return records.slice(first, first + limit);
      }),
    'history.bundles': ({ kind, page, ...request }) =>
      reading(request, ({ journal }) => bundlePage(journal.war, kind, page)),
    'history.week': ({ week, ...request }) => reading(request, ({ journal }) => presentAt(journal.steps, week)),
    'history.between': ({ from, to, ...request }) =>
      reading(request, ({ journal }) => changeBetween(journal.steps, from, to)),

    'backups.list': () => inTurn(() => opener.tidy().then(() => opener.backups.list())),
    'backups.restore': (backup) => inTurn(() => opener.restore(backup)),

    'unsent.edit': async ({ campaign, edits, from }) => {
      // The disk is waited for outside the queue, so that typing never holds up an action.
      const [written] = await inTurn(() => {
        const { unsent } = opener.named(campaign);
        tell({ type: 'unsent', campaign, edits, from });
        return [unsent.edit(edits)];
      });
      await written;
      return null;
    },
    'system.locale': async () => desktop?.locale() ?? null,
    'preferences.read': () => inTurn(() => readPreferences(opener.place)),
    'preferences.write': (preferences) => inTurn(() => writePreferences(opener.place, preferences)).then(() => null),

    'file.save': deliver,
    'file.savePdf': async ({ fileName }) => saveAs(fileName, await native().renderPdf()),
    'page.print': async ({ paper, landscape }) => {
      await tryTo('print', () => native().print(paper, landscape));
      return null;
    },
    'table.open': async () => {
      native().openTable();
      return null;
    },
  };
}
