import { createHash } from 'node:crypto';
import {
  type AttachmentPlace,
  attachmentIn,
  attachmentLine,
  attachmentsNeededBy,
  withAttachments,
} from '@warledger/shared/6-app/journal/attachments';
import { attachmentPlacesIn, checkFileSize } from '@warledger/shared/6-app/journal/read';
import type { Written } from '@warledger/shared/6-app/journal/write';
import { readWhole, withFile } from './disk';
import { patiently } from './patience';

/** A multiple of 4, which base64 writes for each 3 bytes. */
const DECODED_AT_ONCE = 65_536;

/** Gives an attachment's bytes, or null if it has none that match the name. */
export type AttachmentSource = (hash: string) => Promise<Buffer | null>;

export function hashOf(bytes: Uint8Array): string {
  return createHash('sha256').update(bytes).digest('hex');
}

export function lineOf(hash: string, bytes: Buffer): string {
  return attachmentLine(hash, bytes.length, bytes.toString('base64'));
}

/** Null if the file no longer has that attachment's line there. */
export async function readLineAt(path: string, { hash, start, end }: AttachmentPlace): Promise<Buffer | null> {
  const line = Buffer.alloc(end - start);
  await withFile(path, 'r', async (file) => {
    for (let done = 0; done < line.length; ) {
      const { bytesRead } = await patiently(() => file.read(line, done, line.length - done, start + done));
      if (bytesRead === 0) return;
      done += bytesRead;
    }
  });
  return attachmentIn(line)?.hash === hash ? line : null;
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
    if (bytes) lines.push(lineOf(hash, bytes));
  }
  return { text: withAttachments(text, lines), lost: needed.size - lines.length };
}
