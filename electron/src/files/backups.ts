import { randomUUID } from 'node:crypto';
import { createReadStream } from 'node:fs';
import { basename, join } from 'node:path';
import { refuse } from '@warledger/shared/1-core/values/result';
import { type Backup, type BackupPoint, backupPointSchema, type Payload } from '@warledger/shared/6-app/host/contract';
import type { Journal } from '@warledger/shared/6-app/journal/journal';
import { FILE_EXTENSION } from '@warledger/shared/6-app/journal/lines';
import { checkFileSize, readJournal } from '@warledger/shared/6-app/journal/read';
import { z } from 'zod';
import { searchFiles } from './attachments';
import { readWhole, replaceFile } from './disk';
import { readJsonFile, writeJsonFile } from './json-file';
import type { LibraryPlace } from './library-place';
import { patientFs as fs, patiently } from './patience';

const FOLDER = 'Backups';
export const MAX_COPIES = 5;
export const MAX_POINTS = 60;

const pointsSchema = z.object({ latest: backupPointSchema, points: z.array(backupPointSchema) });
type Points = z.infer<typeof pointsSchema>;

export interface Copy extends Points {
  id: string;
  path: string;
}

/**
 * A journal only grows, so every earlier state of it is a prefix. A backup is therefore a second copy that grows with
 * it, and a list of the lengths worth going back to, which costs no more in week 520 than in week 1. When a campaign's
 * file stops agreeing with its copy, as when it is replaced, the copy is left alone and another begins.
 */
export class Backups {
  constructor(private readonly place: LibraryPlace) {}

  async list(): Promise<Backup[]> {
    const backups: Backup[] = [];
    const campaignIds = await Promise.all(this.place.everywhere(FOLDER).map(namesIn));
    for (const campaignId of new Set(campaignIds.flat())) {
      for (const { id, latest, points } of await this.copiesOf(campaignId)) {
        const distinct = points.some(({ length }) => length === latest.length) ? points : [...points, latest];
        backups.push(...distinct.map((point) => ({ ...point, campaignId, copy: id })));
      }
    }
    return backups.sort((a, b) => b.saved - a.saved || b.length - a.length);
  }

  async read({ campaignId, copy, length }: Payload<'backups.restore'>): Promise<Journal> {
    const found = (await this.copiesOf(campaignId)).find(({ id }) => id === copy);
    const bytes = await readWhole(found?.path ?? refuse('That backup is no longer there.'), checkFileSize);
    const { journal, damage, torn } = readJournal(bytes.subarray(0, length), 'That backup');
    if (damage || torn || bytes.length < length) refuse('That backup is damaged. Choose an earlier one.');
    return journal;
  }

  async findAttachment(campaignId: string, hash: string): Promise<Buffer | null> {
    return searchFiles(
      (await this.copiesOf(campaignId)).map(({ path }) => path),
      hash,
    );
  }

  /** Latest first, from the library's earlier folders too. */
  copiesOf(campaignId: string): Promise<Copy[]> {
    return copiesIn(this.place.everywhere(FOLDER, campaignId));
  }

  /** The copy that these bytes continue, or else a new one, with how many of them it holds. */
  async copyFor(campaignId: string, bytes: Buffer, latest: BackupPoint): Promise<{ copy: Copy; length: number }> {
    const folder = join(this.place.folder, FOLDER, campaignId);
    const copies = await copiesIn([folder]);
    for (const copy of copies) {
      const length = await patiently(() => lengthIfStartOf(bytes, copy.path));
      if (length !== null && length >= copy.latest.length) return { copy, length };
    }
    const id = randomUUID();
    const copy = { id, path: join(folder, `${id}${FILE_EXTENSION}`), latest, points: [] };
    await fs.mkdir(folder, { recursive: true });
    await replaceFile(copy.path, bytes);
    await this.savePoints(copy);
    for (const { path } of copies.slice(MAX_COPIES - 1)) {
      await fs.rm(path, { force: true });
      await fs.rm(pointsPath(path), { force: true });
    }
    return { copy, length: bytes.length };
  }

  savePoints({ path, latest, points }: Copy): Promise<void> {
    return writeJsonFile(pointsPath(path), { latest, points });
  }
}

async function copiesIn(folders: string[]): Promise<Copy[]> {
  const copies: Copy[] = [];
  for (const folder of folders) {
    for (const name of (await namesIn(folder)).filter((each) => each.endsWith(FILE_EXTENSION))) {
      const [id, path] = [basename(name, FILE_EXTENSION), join(folder, name)];
      // A library that was moved by copying holds the same copy in both places.
      if (copies.some((copy) => copy.id === id)) continue;
      const points = await readJsonFile(pointsPath(path), pointsSchema);
      if (points) copies.push({ ...points, id, path });
    }
  }
  return copies.sort((a, b) => b.latest.saved - a.latest.saved);
}

/** A file's length, if the bytes begin with all of it. It is read in pieces, to spare the memory of a second copy. */
async function lengthIfStartOf(bytes: Buffer, path: string): Promise<number | null> {
  let length = 0;
  for await (const piece of createReadStream(path) as AsyncIterable<Buffer>) {
    if (!piece.equals(bytes.subarray(length, length + piece.length))) return null;
    length += piece.length;
  }
  return length;
}

function pointsPath(copyPath: string): string {
  return `${copyPath}.json`;
}

function namesIn(folder: string): Promise<string[]> {
  return fs.readdir(folder).catch(() => []);
}
