import { randomUUID } from 'node:crypto';
import { mkdirSync, writeFileSync } from 'node:fs';
import { copyFile, mkdir, mkdtemp, readFile, realpath, rm } from 'node:fs/promises';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { isKind } from '@warledger/shared/3-war/campaign/records';
import { readJournal } from '@warledger/shared/6-app/journal/read';
import { presentRecords } from '@warledger/shared/6-app/journal/weeks';
import { writeJournal } from '@warledger/shared/6-app/journal/write';
import { unlessFresh } from '../../steps/freshness.js';
import { ROOT } from '../../steps/project.js';
import { generateWar, type Shape } from './generate';

/** Every unit is under arms in every week, which is the dearest way to have 500. */
export const LONG_WAR: Shape = { weeks: 520, units: 500, underArms: 500, battles: 2000 };
export const USUAL_WAR: Shape = { weeks: 52, units: 50, underArms: 40, battles: 40 };
export const TENFOLD_WAR: Shape = { ...USUAL_WAR, weeks: 520, battles: 400 };

const CACHE = 'node_modules/.cache/warledger-bench';

/** The file of a generated war. It is played again only when the rules or the generator have changed. */
export async function warFile(shape: Shape): Promise<string> {
  const name = Object.values(shape).join('-');
  const path = join(ROOT, CACHE, `${name}.warledger`);
  await unlessFresh(join(CACHE, `${name}.made`), ['shared', 'scripts/bench/long-war/generate.ts'], () => {
    console.log(`Playing a war of ${shape.weeks} weeks, ${shape.units} units and ${shape.battles} battles…`);
    mkdirSync(join(ROOT, CACHE), { recursive: true });
    writeFileSync(path, writeJournal(generateWar(shape).steps, { id: randomUUID() }).text);
  });
  return path;
}

/** A file with the same polities, units and commanders as that war now has, but in week 1 and with no history. */
export async function youngTwinOf(file: string): Promise<string> {
  const { war } = readJournal(await readFile(file), file).journal;
  const put = presentRecords(war).map((record) => (isKind(record, 'clock') ? { ...record, day: 0 } : record));
  const path = file.replace(/(?=\.warledger$)/, '-young');
  writeFileSync(path, writeJournal([{ label: 'Begin', change: { put, del: [] } }], { id: randomUUID() }).text);
  return path;
}

export interface Copied {
  /** A temporary folder, with a folder `library` in it. */
  folder: string;
  library: string;
  path: string;
}

/** Works on a copy of a campaign file, in a library of its own. */
export async function withCopy<T>(file: string, work: (copied: Copied) => Promise<T>): Promise<T> {
  const folder = await realpath(await mkdtemp(join(tmpdir(), 'warledger-')));
  const library = join(folder, 'library');
  const path = join(library, 'war.warledger');
  try {
    await mkdir(library);
    await copyFile(file, path);
    return await work({ folder, library, path });
  } finally {
    await rm(folder, { recursive: true });
  }
}
