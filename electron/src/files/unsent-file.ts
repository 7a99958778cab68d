import { createHash } from 'node:crypto';
import { basename, join } from 'node:path';
import type { CampaignRef } from '@warledger/shared/6-app/host/contract';
import { type UnsentEdit, type UnsentWork, unsentWorkSchema, withEdit } from '@warledger/shared/6-app/host/unsent';
import { readFirstJsonFile, writeJsonFile } from './json-file';
import type { LibraryPlace } from './library-place';

const FOLDER = 'Unplayed';

/** One campaign's unsent work. A browser's own storage would not do, since it is lost whenever the port changes. */
export class UnsentFile {
  private writing: Promise<void> = Promise.resolve();

  private constructor(
    private readonly path: string,
    public work: UnsentWork,
  ) {}

  /** It goes by the file's name and not its folder, so that it follows a move but is not shared with a copy. */
  static async load(place: LibraryPlace, { campaignId, path }: CampaignRef): Promise<UnsentFile> {
    const name = `${campaignId}-${createHash('sha256').update(basename(path)).digest('hex').slice(0, 8)}.json`;
    const work = await readFirstJsonFile(place.everywhere(FOLDER, name), unsentWorkSchema).catch(() => null);
    return new UnsentFile(join(place.folder, FOLDER, name), work ?? []);
  }

  /** The work changes at once. The promise is of its reaching the disk. */
  edit(edits: UnsentEdit[]): Promise<void> {
    this.work = edits.reduce(withEdit, this.work);
    this.writing = this.settled().then(() => writeJsonFile(this.path, this.work));
    return this.writing;
  }

  /** Resolves once nothing is being written. */
  settled(): Promise<void> {
    return this.writing.catch(() => undefined);
  }
}
