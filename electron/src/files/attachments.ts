import { createHash } from 'node:crypto';
import {
  type AttachmentPlace,
  attachmentIn,
  attachmentLine,
  attachmentsNeededBy,
  base64PlaceOf,
  LONGEST_OPENING,
  withAttachments,
} from '@warledger/shared/6-app/journal/attachments';
import { attachmentPlacesIn, checkFileSize } from '@warledger/shared/6-app/journal/read';
import type { Written } from '@warledger/shared/6-app/journal/write';
import { readWhole, withFile } from './disk';
import { patiently } from './patience';

/** A multiple of 4, which base64 writes for each 3 bytes. */
const DECODED_AT_ONCE = 65_536;
const HASHED_AT_ONCE = 600_000;

/** Gives an attachment's bytes, or null if it has none that match the name. */
export type AttachmentSource = (hash: string) => Promise<Buffer | null>;

export function hashOf(bytes: Uint8Array): string {
  return createHash('sha256').update(bytes).digest('hex');
}

export function storedAttachment(hash: string, bytes: Buffer): string {
  return attachmentLine(hash, bytes.length, bytes.toString('base64'));
}

/** Null if the file no longer has that attachment's line there. */
export async function readLineAt(path: string, { hash, start, end }: AttachmentPlace): Promise<Buffer | null> {
  const line = await readRange(path, start, end);
  return attachmentIn(line)?.hash === hash ? line : null;
}

/** Some of an attachment's bytes, read without the rest, and so not checked. Null if its line is no longer there. */
export async function readPartAt(
  path: string,
  place: AttachmentPlace,
  from: number,
  length: number,
): Promise<Buffer | null> {
  const data = base64PlaceOf(place, await readRange(path, place.start, place.start + LONGEST_OPENING));
  if (!data) return null;
  const [start, end] = [Math.floor(from / 3), Math.ceil((from + length) / 3)].map((triples) =>
    Math.min(data.end, data.start + 4 * triples),
  ) as [number, number];
  return decoded(await readRange(path, start, end)).subarray(from % 3, (from % 3) + length);
}

/** Whether its bytes match its name. They are never all in memory. */
export async function isIntactAt(path: string, place: AttachmentPlace): Promise<boolean> {
  const hash = createHash('sha256');
  for (let from = 0; ; from += HASHED_AT_ONCE) {
    const part = await readPartAt(path, place, from, HASHED_AT_ONCE);
    if (!part?.length) return hash.digest('hex') === place.hash;
    hash.update(part);
  }
}

async function readRange(path: string, start: number, end: number): Promise<Buffer> {
  const bytes = Buffer.alloc(end - start);
  await withFile(path, 'r', async (file) => {
    for (let done = 0; done < bytes.length; ) {
      const { bytesRead } = await patiently(() => file.read(bytes, done, bytes.length - done, start + done));
      if (bytesRead === 0) return;
      done += bytesRead;
    }
  });
  return bytes;
}

/** Null unless the line holds bytes that match its name. */
export function intactBytesIn(line: Uint8Array | null): Buffer | null {
  const attachment = line && attachmentIn(line);
  if (!attachment) return null;
  const { buffer, byteOffset, length } = attachment.base64;
  const bytes = decoded(Buffer.from(buffer, byteOffset, length));
  return hashOf(bytes) === attachment.hash ? bytes : null;
}

/** A little at a time, so that the whole of it is never held as a string too. */
function decoded(base64: Buffer): Buffer {
  const bytes = Buffer.alloc(Math.ceil(base64.length / 4) * 3);
  let size = 0;
  for (let from = 0; from < base64.length; from += DECODED_AT_ONCE) {
    size += bytes.write(base64.toString('latin1', from, from + DECODED_AT_ONCE), size, 'base64');
  }
  return bytes.subarray(0, size);
}

/** The attachments of a whole file that is in memory. */
export function attachmentsAmong(file: Uint8Array): AttachmentSource {
  return async (hash) => {
    for (const place of attachmentPlacesIn(file)) {
      const bytes = place.hash === hash && intactBytesIn(file.subarray(place.start, place.end));
      if (bytes) return bytes;
    }
    return null;
  };
}

/** Reads each file through, until one has the attachment. One that cannot be read is passed over. */
export async function searchFiles(paths: string[], hash: string): Promise<Buffer | null> {
  for (const path of paths) {
    const file = await readWhole(path, checkFileSize).catch(() => null);
    const bytes = file && (await attachmentsAmong(file)(hash));
    if (bytes) return bytes;
  }
  return null;
}

/** The text of a new file, with each attachment that its records name, and how many of those could not be had. */
export async function carryAttachments(
  { journal, text }: Written,
  source: AttachmentSource,
): Promise<{ text: string; lost: number }> {
  const needed = attachmentsNeededBy(journal.steps);
  const lines: string[] = [];
  for (const hash of needed) {
    const bytes = await source(hash);
    if (bytes) lines.push(storedAttachment(hash, bytes));
  }
  return { text: withAttachments(text, lines), lost: needed.size - lines.length };
}
