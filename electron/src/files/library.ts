import fs from 'node:fs/promises';
import { homedir } from 'node:os';
import { basename, dirname, join, resolve } from 'node:path';
import { dateOf, weekOf } from '@warledger/shared/calendar/dates';
import { refuse } from '@warledger/shared/campaign/result';
import type { War } from '@warledger/shared/campaign/war';
import type { LibraryEntry } from '@warledger/shared/host/contract';
import { FILE_EXTENSION } from '@warledger/shared/journal/lines';
import { z } from 'zod';
import { CampaignFile, stampOf } from './campaign-file';
import { causeOf, createNumbered, freePath, tryTo } from './disk';
import { safeFileName } from './file-names';
import { readJsonFile, writeJsonFile } from './json-file';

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
});
type Memory = z.infer<typeof memorySchema>;

const MAX_ELSEWHERE = 30;

export function defaultLibrary(): string {
  return resolve(process.env.WARLEDGER_LIBRARY || join(homedir(), 'Documents', 'Warledger'));
}

/** The folder in which new campaigns are made. */
export class Library {
  constructor(
    readonly folder: string,
    /** The browser host reaches nothing outside the folder. */
    private readonly confined: boolean,
  ) {}

  /** Makes a file for a new campaign, and returns its path. */
  async add(name: string, suffix: string, text: string): Promise<string> {
    const stem = basename(safeFileName(`${name}${FILE_EXTENSION}`), FILE_EXTENSION);
    return createNumbered(join(await this.home(), `${stem}${suffix}`), FILE_EXTENSION, text);
  }

  /** A screen may open only what the library lists. */
  async admit(path: string): Promise<string> {
    if ((await this.paths()).includes(path)) return path;
    return refuse(`${basename(path)} is not in the library folder, ${this.folder}.`);
  }

  /** Never deletes: a file in the folder moves to "Removed", whose new path is returned, and any other is forgotten. */
  async remove(path: string): Promise<string | null> {
    await this.admit(path);
    const home = await this.home();
    const memory = await this.recall();
    await this.remember({ ...memory, elsewhere: memory.elsewhere.filter((each) => each !== path) });
    if (dirname(path) !== home) return null;
    return tryTo(`remove ${basename(path)}`, async () => {
      await fs.mkdir(join(home, 'Removed'), { recursive: true });
      const target = await freePath(join(home, 'Removed', basename(path, FILE_EXTENSION)), FILE_EXTENSION);
      await fs.rename(path, target);
      return target;
    });
  }

  async list(): Promise<LibraryEntry[]> {
    const memory = await this.recall();
    const summaries: Memory['summaries'] = [];
    const entries: LibraryEntry[] = [];
    for (const path of await this.paths()) {
      const stats = await fs.stat(path).catch(() => null);
      if (!stats) continue;
      const stamp = await stampOf(path);
      const known = memory.summaries.find((each) => each.path === path && each.stamp === stamp);
      const summary = known?.summary ?? (await readSummary(path));
      summaries.push({ path, stamp, summary });
      entries.push({ ...summary, path, modified: stats.mtimeMs });
    }
    await this.remember({ ...memory, summaries });
    return entries.sort((a, b) => b.modified - a.modified);
  }

  async lastOpened(): Promise<string | null> {
    const { last } = await this.recall();
    return last && (await this.paths()).includes(last) ? last : null;
  }

  async noteOpened(path: string | null): Promise<void> {
    const memory = await this.recall();
    const home = await this.home().catch(() => null);
    const elsewhere = path && dirname(path) !== home ? [...new Set([path, ...memory.elsewhere])] : memory.elsewhere;
    await this.remember({ ...memory, last: path, elsewhere: elsewhere.slice(0, MAX_ELSEWHERE) });
  }

  /** Saves the list from reading a file that is open already. */
  async noteSummary({ path, stamp, journal, damage }: CampaignFile): Promise<void> {
    const memory = await this.recall();
    const others = memory.summaries.filter((each) => each.path !== path);
    await this.remember({
      ...memory,
      summaries: [...others, { path, stamp, summary: summaryOf(journal.war, damage) }],
    });
  }

  private home(): Promise<string> {
    return tryTo(`use the library folder ${this.folder}`, async () => {
      await fs.mkdir(this.folder, { recursive: true });
      return fs.realpath(this.folder);
    });
  }

  /** Links are left out, since they could lead anywhere. */
  private async paths(): Promise<string[]> {
    const home = await this.home();
    const inside = (await fs.readdir(home, { withFileTypes: true }))
      .filter((entry) => entry.isFile() && entry.name.toLowerCase().endsWith(FILE_EXTENSION))
      .map(({ name }) => join(home, name));
    return this.confined ? inside : [...new Set([...inside, ...(await this.recall()).elsewhere])];
  }

  private get memoryPath(): string {
    return join(this.folder, '.library.json');
  }

  private async recall(): Promise<Memory> {
    return (await readJsonFile(this.memoryPath, memorySchema)) ?? { last: null, elsewhere: [], summaries: [] };
  }

  /** A campaign must still open when the disk is too full to remember it. */
  private async remember(memory: Memory): Promise<void> {
    await writeJsonFile(this.memoryPath, memory).catch(() => undefined);
  }
}

function summaryOf(war: War, damage: string | null): Summary {
  return {
    name: war.settings.name,
    date: dateOf(war.settings.calendar, war.day),
    week: weekOf(war.day),
    polities: war.all('polity').map(({ name }) => name),
    problem: damage ?? undefined,
  };
}

async function readSummary(path: string): Promise<Summary> {
  try {
    const { file } = await CampaignFile.load(path);
    return summaryOf(file.journal.war, file.damage);
  } catch (error) {
    return { name: basename(path, FILE_EXTENSION), date: '', week: 0, polities: [], problem: causeOf(error) };
  }
}
