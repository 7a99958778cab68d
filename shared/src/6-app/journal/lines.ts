import CRC32 from 'crc-32';
import { z } from 'zod';
import type { Id } from '../../1-core/values/ids';
import type { AnyRecord, Kind } from '../../3-war/campaign/records';
import type { Patch } from './patches';

// Every host has this, but the package is typed with neither Node nor the DOM.
declare const TextDecoder: new () => { decode(bytes: Uint8Array): string };
const utf8 = new TextDecoder();

export const FORMAT = 'warledger';
export const FILE_EXTENSION = '.warledger';
/** A file of this size takes no more lines, and the war goes on in a new volume. */
export const FULL_FILE_BYTES = 250_000_000;
/** More can be opened, since an upgrade, a copy or an editor can make a full file larger. */
export const MAX_FILE_BYTES = 300_000_000;

export const headerSchema = z.object({
  format: z.literal(FORMAT),
  version: z.int().min(1),
  id: z.uuid(),
  /** How many lines the file was made with that cannot be undone. A file with fewer has been cut short. */
  settled: z.int().min(1),
});
export type Header = z.infer<typeof headerSchema>;

function hasIds(list: unknown): boolean {
  return Array.isArray(list) && list.every((each) => typeof each?.id === 'string');
}

const lineSchema = z.union([
  z.object({
    seq: z.int(),
    label: z.string(),
    values: z.custom<unknown[]>(Array.isArray).optional(),
    put: z.custom<AnyRecord[]>(hasIds),
    patch: z.custom<Patch[]>(hasIds).optional(),
    del: z.custom<Id<Kind>[]>((del) => Array.isArray(del) && del.every((id) => typeof id === 'string')),
  }),
  z.object({ seq: z.int(), label: z.string(), undoes: z.int() }),
  z.object({ seq: z.int(), label: z.string(), redoes: z.int() }),
]);
export type JournalLine = z.infer<typeof lineSchema>;

/** A line with its checksum, which also covers every line before it. */
export interface Sealed {
  line: JournalLine;
  sum: number;
}

export function hexadecimal(sum: number): string {
  return (sum >>> 0).toString(16).padStart(8, '0');
}

function opening(sum: number): string {
  return `{"sum":"${hexadecimal(sum)}",`;
}
const OPENING_LENGTH = opening(0).length;

export function headerText({ format, version, id, settled }: Header): string {
  return JSON.stringify({ format, version, id, settled });
}

export function headerSum(header: Header): number {
  return CRC32.str(headerText(header));
}

/** The text is plain ASCII, so no editor or mail program can re-encode it, and its length is its size in bytes. */
export function seal(line: JournalLine, previousSum: number): Sealed & { text: string } {
  const body = JSON.stringify(line)
    .slice(1)
    .replace(/[\u007f-\uffff]/g, (character) => `\\u${character.charCodeAt(0).toString(16).padStart(4, '0')}`);
  return { line, ...sealBody(body, previousSum) };
}

function sealBody(body: string, previousSum: number): { sum: number; text: string } {
  const sum = CRC32.bstr(body, previousSum);
  return { sum, text: `${opening(sum)}${body}\n` };
}

/** A file that was just written, and has no attachments, as another campaign. Only the checksums are worked out again. */
export function withNewId(text: string, id: string): string {
  const [first = '', ...lines] = text.trimEnd().split('\n');
  const header = { ...headerSchema.parse(JSON.parse(first)), id };
  let sum = headerSum(header);
  const resealed = lines.map((line) => {
    const sealed = sealBody(line.slice(OPENING_LENGTH), sum);
    sum = sealed.sum;
    return sealed.text;
  });
  return `${headerText(header)}\n${resealed.join('')}`;
}

/** Null unless the bytes are a whole line that follows the one before. */
export function unseal(bytes: Uint8Array, previousSum: number): Sealed | null {
  const sum = CRC32.buf(bytes.subarray(OPENING_LENGTH), previousSum);
  if (textIn(bytes.subarray(0, OPENING_LENGTH)) !== opening(sum)) return null;
  const line = lineSchema.safeParse(jsonIn(bytes)).data;
  return line ? { line, sum } : null;
}

/** A line that this program has just sealed, and that has been nowhere else, needs no checking. */
export function unsealOwn(text: string): Sealed {
  const { sum, ...line } = JSON.parse(text);
  return { line, sum: Number.parseInt(sum, 16) | 0 };
}

export function textIn(bytes: Uint8Array): string {
  return utf8.decode(bytes);
}

export function jsonIn(bytes: Uint8Array): unknown {
  try {
    return JSON.parse(textIn(bytes));
  } catch {
    return undefined;
  }
}
