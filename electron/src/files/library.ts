import { basename, dirname, join } from 'node:path';
import { refuse } from '@warledger/shared/1-core/values/result';
import { dateOf, weekOf } from '@warledger/shared/3-war/calendar/dates';
import type { LibraryEntry } from '@warledger/shared/6-app/host/contract';
import { FILE_EXTENSION } from '@warledger/shared/6-app/journal/lines';
import { z } from 'zod';
import { CampaignFile, stampFrom } from './campaign-file';
import { causeOf, createNumbered, freePath, nullIfMissing, realPathOf, tryTo } from './disk';
import { safeFileName } from './file-names';
import { readFirstJsonFile, writeJsonFile } from './json-file';
import type { LibraryPlace } from './library-place';
import { patientFs as fs } from './patience';

const summarySchema = z.object({
  name: z.string(),
  date: z.string(),
  week: z.number(),
  polities: z.array(z.string()),
  problem: z.string().optional(),
});
type Summary = z.infer<typeof summarySchema>;

/** What the library remembers between starts. It can be deleted at any time. */
const memorySchema = z.object({
  last: z.string().nullable(),
  /** Campaigns elsewhere that the GM has chosen to open, latest first. */
  elsewhere: z.array(z.string()),
  /** So that a file is read again only when it has changed. */
  summaries: z.array(z.object({ path: z.string(), stamp: z.string(), summary: summarySchema })),
  /** The files whose wars have gone on in a later volume, each with that volume's file name. */
  continued: z.array(z.object({ path: z.string(), next: z.string() })).default([]),
});
type Memory = z.infer<typeof memorySchema>;

const MEMORY_FILE = '.library.json';
const NO_MEMORY: Memory = { last: null, elsewhere: [], summaries: [], continued: [] };
const MAX_ELSEWHERE = 30;

/** The campaigns that the first screen lists. */
export class Library {
  constructor(
    private readonly place: LibraryPlace,
    /** The browser host reaches nothing outside the library's folders. */
    private readonly confined: boolean,
  ) {}

  /** Makes a file for a new campaign, and returns its path. */
  async add(name: string, data: string | Uint8Array): Promise<string> {
    const stem = basename(safeFileName(`${name}${FILE_EXTENSION}`), FILE_EXTENSION);
    return createNumbered(join(await this.home(), stem), FILE_EXTENSION, data);
  }

  /** A screen may open only what the library lists. */
  async admit(path: string): Promise<string> {
    if ((await this.paths()).includes(path)) return path;
    return refuse(`${basename(path)} is not in the library folder, ${this.place.folder}.`);
  }

  /** Never deletes: a file in the folder moves to "Removed", whose new path is returned, and any other is forgotten. */
  async remove(path: string): Promise<string | null> {
    await this.admit(path);
    await this.remember(({ elsewhere }) => ({ elsewhere: elsewhere.filter((each) => each !== path) }));
    if (!(await this.holds(path))) return null;
    return tryTo(`remove ${basename(path)}`, async () => {
      const removed = join(dirname(path), 'Removed');
      await fs.mkdir(removed, { recursive: true });
      const target = await freePath(join(removed, basename(path, FILE_EXTENSION)), FILE_EXTENSION);
      await fs.rename(path, target);
      return target;
    });
  }

  async list(): Promise<LibraryEntry[]> {
    const memory = await this.recall();
    const summaries: Memory['summaries'] = [];
    const entries: LibraryEntry[] = [];
    for (const path of await this.paths()) {
      let modified = 0;
      try {
        const stats = await fs.stat(path, { bigint: true }).catch(nullIfMissing);
        if (!stats) continue;
        modified = Number(stats.mtimeNs) / 1e6;
        const stamp = stampFrom(stats);
        // One with no date was never read, for a cause that may have passed.
        const known = memory.summaries.find((each) => each.path === path && each.stamp === stamp && each.summary.date);
        const summary = known?.summary ?? summaryOf((await CampaignFile.load(path)).file);
        summaries.push({ path, stamp, summary });
        entries.push({ ...summary, path, modified });
      } catch (error) {
        const name = basename(path, FILE_EXTENSION);
        entries.push({ name, date: '', week: 0, polities: [], problem: causeOf(error), path, modified });
      }
    }
    await this.remember(() => ({ summaries }));
    return entries.sort((a, b) => b.modified - a.modified);
  }

  async lastOpened(): Promise<string | null> {
    const { last } = await this.recall();
    return last && (await this.paths()).includes(last) ? last : null;
  }

  async noteOpened(path: string | null): Promise<void> {
    const outside = path && !(await this.holds(path)) ? [path] : [];
    await this.remember(({ elsewhere }) => ({
      last: path,
      elsewhere: [...new Set([...outside, ...elsewhere])].slice(0, MAX_ELSEWHERE),
    }));
  }

  noteContinued(path: string, next: string): Promise<void> {
    return this.remember(({ continued }) => ({ continued: [...continued, { path, next: basename(next) }] }));
  }

  /** The name of the file in which this one's war goes on, if it does. */
  async continuedIn(path: string): Promise<string | undefined> {
    return (await this.recall()).continued.findLast((each) => each.path === path)?.next;
  }

  /** Saves the list from reading a file that is open already. */
  noteSummary(file: CampaignFile): Promise<void> {
    const { path, stamp } = file;
    return this.remember(({ summaries }) => ({
      summaries: [...summaries.filter((each) => each.path !== path), { path, stamp, summary: summaryOf(file) }],
    }));
  }

  private home(): Promise<string> {
    const { folder } = this.place;
    return tryTo(`use the library folder ${folder}`, async () => {
      await fs.mkdir(folder, { recursive: true });
      return realPathOf(folder);
    });
  }

  private realFolders(): Promise<string[]> {
    return Promise.all(this.place.folders.map(realPathOf));
  }

  private async holds(path: string): Promise<boolean> {
    return (await this.realFolders()).includes(dirname(path));
  }

  /** A folder that cannot be reached hides nothing in the others, and is an error only if there is nothing else. */
  private async paths(): Promise<string[]> {
    const inside = await Promise.all((await this.realFolders()).map((folder) => campaignsIn(folder).catch(() => [])));
    const paths = [...new Set([...inside.flat(), ...(this.confined ? [] : (await this.recall()).elsewhere)])];
    if (paths.length > 0) return paths;
    const home = await this.home();
    return tryTo(`read the library folder ${home}`, () => campaignsIn(home));
  }

  private async readMemory(): Promise<Memory> {
    return (await readFirstJsonFile(this.place.everywhere(MEMORY_FILE), memorySchema)) ?? NO_MEMORY;
  }

  private recall(): Promise<Memory> {
    return this.readMemory().catch(() => NO_MEMORY);
  }

  /** A memory that is too busy to be read is left as it is, and a campaign opens even on a disk too full to note it. */
  private async remember(change: (memory: Memory) => Partial<Memory>): Promise<void> {
    await this.readMemory()
      .then((memory) => writeJsonFile(join(this.place.folder, MEMORY_FILE), { ...memory, ...change(memory) }))
      .catch(() => undefined);
  }
}

/**
 * Links are left out, since they could lead anywhere. Windows lists a OneDrive or Dropbox placeholder as a link too,
 * and only `lstat` tells the two apart.
 */
async function campaignsIn(folder: string): Promise<string[]> {
  const paths: string[] = [];
  for (const entry of await fs.readdir(folder, { withFileTypes: true })) {
    if (!entry.name.toLowerCase().endsWith(FILE_EXTENSION)) continue;
    const path = join(folder, entry.name);
    if (entry.isFile() || (await fs.lstat(path).catch(() => null))?.isFile()) paths.push(path);
  }
  return paths;
}

function summaryOf({ journal: { war }, damage }: CampaignFile): Summary {
  return {
    name: war.settings.name,
    date: dateOf(war.settings.calendar, war.day),
    week: weekOf(war.day),
    polities: war.all('polity').map(({ name }) => name),
    problem: damage ?? undefined,
  };
}
