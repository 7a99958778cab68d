import { promisify } from 'node:util';
import { constants, deflateRaw, inflateRaw } from 'node:zlib';
import { attachmentPlacesIn } from '@warledger/shared/6-app/journal/read';

/** An attachment's line is too large to hold, and is read from the campaign's file when it is needed. */
type Chunk = Buffer | { hash: string; length: number } | { packed: Buffer; length: number };

/** Node gives a buffer of this size memory of its own, and not a part of its pool. */
const LARGE_BYTES = 1_000_000;
const LINE_FEED = Buffer.from('\n');

/** The lines of a campaign as they were saved, so that a backup can be made of them whatever has befallen the file. */
export class SavedLines {
  /** In bytes. */
  length = 0;
  private readonly chunks: Chunk[] = [];

  constructor(
    /** It takes these over. */
    bytes: Buffer,
    private readonly readAttachmentLine: (hash: string) => Promise<Buffer | null>,
  ) {
    let from = 0;
    for (const { hash, start, end } of attachmentPlacesIn(bytes)) {
      // A part of a buffer would keep all of it in memory, so these are copies.
      this.add(Buffer.from(bytes.subarray(from, start)));
      this.add({ hash, length: end - start });
      from = end;
    }
    this.add(from > 0 ? Buffer.from(bytes.subarray(from)) : bytes);
    if (bytes.at(-1) !== 0x0a) this.add(LINE_FEED);
    this.release([bytes]);
  }

  /** How far they have come, for `between`. */
  get end(): number {
    return this.chunks.length;
  }

  add(chunk: Chunk): void {
    this.chunks.push(chunk);
    this.length += chunk.length;
  }

  addAttachment(hash: string, line: string): void {
    this.add({ hash, length: line.length - 1 });
    this.add(LINE_FEED);
  }

  async between(start: number, end: number): Promise<Buffer> {
    const pieces: Buffer[] = [];
    for (const chunk of this.chunks.slice(start, end)) {
      const piece = await this.bytesOf(chunk);
      if (piece?.length !== chunk.length) throw new Error('an attachment is no longer in the campaign’s file');
      pieces.push(piece);
    }
    if (pieces.length === 1) return pieces[0] as Buffer;
    const bytes = Buffer.concat(pieces);
    this.release(pieces);
    return bytes;
  }

  /** Compresses the large stretches, which are needed again only if the backup is lost. Nothing may be reading them. */
  async pack(): Promise<void> {
    for (const [place, chunk] of this.chunks.entries()) {
      if (!Buffer.isBuffer(chunk) || chunk.length < LARGE_BYTES) continue;
      const packed = await promisify(deflateRaw)(chunk, { level: constants.Z_BEST_SPEED, chunkSize: LARGE_BYTES });
      this.chunks[place] = { packed, length: chunk.length };
      this.release([chunk]);
    }
  }

  /**
   * Frees the large buffers that are done with. They would otherwise wait minutes for a full collection.
   * A transfer hands their memory to a new object, which the next small one takes.
   */
  release(used: Buffer[]): void {
    const own = used.filter((each) => each.length >= LARGE_BYTES && !this.chunks.includes(each));
    for (const { buffer } of own) structuredClone(buffer, { transfer: [buffer as ArrayBuffer] });
  }

  private async bytesOf(chunk: Chunk): Promise<Buffer | null> {
    if (Buffer.isBuffer(chunk)) return chunk;
    return 'packed' in chunk ? promisify(inflateRaw)(chunk.packed) : this.readAttachmentLine(chunk.hash);
  }
}
