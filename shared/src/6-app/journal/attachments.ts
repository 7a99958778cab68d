import type { AnyRecord } from '../../3-war/campaign/records';
import type { PlayedAction } from '../registry/playthrough';
import { textIn } from './lines';
import { textsIn } from './texts';

export const MAX_ATTACHMENT_BYTES = 60_000_000;

/** Where an attachment's line lies in a file, without its line end. */
export interface AttachmentPlace {
  hash: string;
  start: number;
  end: number;
}

const OPENING = /^\{"attachment":"([0-9a-f]{64})","size":(\d{1,9}),"data":"/;
export const LONGEST_OPENING = 120;
const CLOSING = '"}';
/** The third byte tells an attachment's line from an action's, which opens with "sum". */
const INITIAL = 'a'.charCodeAt(0);

export function base64Length(size: number): number {
  return 4 * Math.ceil(size / 3);
}

/** The line stands outside the chain of checksums, since its name is the checksum of its bytes. */
export function attachmentLine(hash: string, size: number, base64: string): string {
  return `{"attachment":"${hash}","size":${size},"data":"${base64}${CLOSING}\n`;
}

/**
 * The name and the base64 in an attachment's line, found from its two ends alone. Null for any other line, and for
 * one of the wrong length, which may have been cut off or have swallowed the next.
 */
export function attachmentIn(line: Uint8Array): { hash: string; base64: Uint8Array } | null {
  if (line[2] !== INITIAL) return null;
  const [opening, hash, size] = OPENING.exec(textIn(line.subarray(0, LONGEST_OPENING))) ?? [];
  if (!opening || !hash) return null;
  const end = opening.length + base64Length(Number(size));
  if (line.length !== end + CLOSING.length || textIn(line.subarray(end)) !== CLOSING) return null;
  return { hash, base64: line.subarray(opening.length, end) };
}

/** Where the base64 lies in the file, given the first bytes of the line. Null if they are not that attachment's. */
export function base64PlaceOf(
  { hash, start, end }: AttachmentPlace,
  first: Uint8Array,
): Omit<AttachmentPlace, 'hash'> | null {
  const [opening, name] = OPENING.exec(textIn(first)) ?? [];
  return opening && name === hash ? { start: start + opening.length, end: end - CLOSING.length } : null;
}

export function attachmentsOf(records: readonly AnyRecord[]): string[] {
  return records.flatMap((record) => textsIn(record, 'attachment'));
}

/** What a file of these steps must hold, for today, for its past weeks and for Undo. */
export function attachmentsNeededBy(steps: readonly PlayedAction[]): Set<string> {
  return new Set(steps.flatMap(({ change }) => attachmentsOf(change.put)));
}

/** Attachments go straight after the header, so that a file that has all its actions has them too. */
export function withAttachments(text: string, lines: readonly string[]): string {
  if (lines.length === 0) return text;
  const headerEnd = text.indexOf('\n') + 1;
  return [text.slice(0, headerEnd), ...lines, text.slice(headerEnd)].join('');
}
