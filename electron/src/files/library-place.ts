import { readFileSync } from 'node:fs';
import { homedir } from 'node:os';
import { join, resolve } from 'node:path';
import envPaths from 'env-paths';
import { z } from 'zod';
import { writeJsonFile } from './json-file';

const NAME = 'Warledger';
const MAX_EARLIER = 10;

const settingsSchema = z.object({
  chosen: z.string().optional(),
  /** The system's Documents folder, which only the desktop app can ask for, and so notes for the other hosts. */
  documents: z.string().optional(),
  earlier: z.array(z.string()).default([]),
});
type Settings = z.infer<typeof settingsSchema>;

/** Where the library is, and where it has been. Nothing is ever moved: what lies in an earlier folder is still found. */
export abstract class LibraryPlace {
  /** The library's folder, then the earlier ones. */
  abstract readonly folders: [string, ...string[]];

  /** Where new things go. */
  get folder(): string {
    return this.folders[0];
  }

  /** The same file or subfolder in each of the folders. */
  everywhere(...names: string[]): string[] {
    return this.folders.map((folder) => join(folder, ...names));
  }
}

/** The one folder that WARLEDGER_LIBRARY names. */
export class FixedPlace extends LibraryPlace {
  readonly folders: [string];

  constructor(folder: string) {
    super();
    this.folders = [resolve(folder)];
  }
}

/** The folder that the GM chose, or else one in Documents. */
export class MovablePlace extends LibraryPlace {
  private settings: Settings;
  /** Resolves once a Documents folder that is new to the settings has been noted in them. */
  readonly noted: Promise<void> = Promise.resolve();

  constructor(
    private readonly settingsPath: string,
    private readonly home: string,
    documents?: string,
  ) {
    super();
    this.settings = readSettings(settingsPath);
    if (documents === undefined || documents === this.settings.documents) return;
    this.settings = this.changed({ documents });
    // If this fails it is tried again at the next start.
    this.noted = writeJsonFile(settingsPath, this.settings).catch(() => undefined);
  }

  get folders(): [string, ...string[]] {
    const inHome = join(this.home, 'Documents', NAME);
    const { chosen, documents, earlier } = this.settings;
    const usual = documents ? join(documents, NAME) : inHome;
    const folder = chosen ?? usual;
    return [folder, ...new Set([...earlier, usual, inHome].filter((each) => each !== folder))];
  }

  async choose(folder: string): Promise<void> {
    const settings = this.changed({ chosen: folder });
    await this.noted;
    await writeJsonFile(this.settingsPath, settings);
    this.settings = settings;
  }

  private changed(change: Partial<Settings>): Settings {
    return { ...this.settings, ...change, earlier: this.folders.slice(0, MAX_EARLIER) };
  }
}

/** `documents` is the system's Documents folder, where the caller can learn it. */
export function findLibrary(documents?: string): LibraryPlace {
  const fixed = process.env.WARLEDGER_LIBRARY;
  if (fixed) return new FixedPlace(fixed);
  return new MovablePlace(join(envPaths('warledger', { suffix: '' }).config, 'library.json'), homedir(), documents);
}

function readSettings(path: string): Settings {
  try {
    return settingsSchema.parse(JSON.parse(readFileSync(path, 'utf8')));
  } catch {
    return { earlier: [] };
  }
}
