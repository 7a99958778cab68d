import { refuse } from '../../1-core/values/result';
import { type AttachmentPlace, attachmentIn, withAttachments } from './attachments';
import { Journal } from './journal';
import { type Header, headerSchema, jsonIn, MAX_FILE_BYTES, textIn, unseal } from './lines';
import { MIGRATIONS, versionAfter } from './migrations/migrations';
import { writeUpgrade } from './upgrade';

export interface JournalReading {
  journal: Journal;
  /** How many bytes hold good lines. The next line goes here. */
  length: number;
  /** The attachments among them, in order. Their bytes have not been looked at. */
  attachments: AttachmentPlace[];
  /** Whether those bytes are followed by the start of a line that was never finished. */
  torn: boolean;
  /** What is wrong, if reading had to stop at a line that was once whole. */
  damage: string | null;
  /** For a file of an older format: its version and last `seq`, and the text of the file that `journal` now stands for. */
  upgrade: { from: number; seq: number; text: string } | null;
}

interface Row {
  number: number;
  bytes: Uint8Array;
  start: number;
  /** Where `bytes` begin, which is after any blanks. */
  from: number;
  /** Whether a line feed ends it. */
  ended: boolean;
}

const LINE_FEED = 0x0a;
const BLANKS = new Set<number | undefined>([0x09, 0x0d, 0x20]);
const MAX_HEADER_BYTES = 1000;

export function checkFileSize(bytes: number, name: string): void {
  if (bytes > MAX_FILE_BYTES) refuse(`${name} is too large: no campaign’s file is over ${MAX_FILE_BYTES / 1e6} MB`);
}

/** Folds a file's lines as far as they are good, and never skips one. `name` is for messages. */
export function readJournal(bytes: Uint8Array, name: string, migrations = MIGRATIONS): JournalReading {
  const newest = versionAfter(migrations);
  const rows = rowsOf(bytes);
  const journal = new Journal(readHeader(rows.next().value, name, newest));
  let bad: Row | undefined;
  const attachments: AttachmentPlace[] = [];
  for (const row of rows) {
    const place = attachmentAt(row);
    if (place) {
      attachments.push(place);
      continue;
    }
    const sealed = unseal(row.bytes, journal.sum);
    if (sealed && journal.take(sealed)) continue;
    bad = row;
    break;
  }
  let damage: string | null = null;
  if (bad?.ended) damage = `${name} is damaged at line ${bad.number}, which is not as it was saved`;
  else if (journal.seq < journal.header.settled) damage = `${name} has been cut short`;
  if (journal.seq === 0) refuse(`${damage}. None of the campaign can be read: restore a backup.`);
  const found = { length: bad?.start ?? bytes.length, attachments, torn: bad !== undefined && !damage, damage };
  const { header } = journal;
  if (header.version === newest) return { ...found, journal, upgrade: null };
  const upgraded = writeUpgrade(journal, name, migrations);
  const text = withAttachments(
    upgraded.text,
    attachments.map(({ start, end }) => `${textIn(bytes.subarray(start, end))}\n`),
  );
  return {
    ...found,
    journal: upgraded.journal,
    upgrade: { from: header.version, seq: journal.seq, text },
  };
}

/** Where the attachments lie in bytes that are known to be good. */
export function attachmentPlacesIn(bytes: Uint8Array): AttachmentPlace[] {
  return [...rowsOf(bytes)].flatMap((row) => attachmentAt(row) ?? []);
}

function attachmentAt({ bytes, from }: Row): AttachmentPlace | null {
  const attachment = attachmentIn(bytes);
  return attachment && { hash: attachment.hash, start: from, end: from + bytes.length };
}

function readHeader(row: Row | undefined, name: string, newest: number): Header {
  if (!row) refuse(`${name} is empty, so it is not a Warledger campaign`);
  const json = row.bytes.length <= MAX_HEADER_BYTES ? jsonIn(row.bytes) : undefined;
  // A newer format may change all of the header but these two fields.
  const { version } =
    headerSchema.pick({ format: true, version: true }).safeParse(json).data ??
    refuse(`${name} is not a Warledger campaign`);
  if (version > newest) {
    refuse(`${name} was saved by a newer Warledger (format ${version}; this one reads ${newest}). Update to open it.`);
  }
  return headerSchema.safeParse(json).data ?? refuse(`${name} is damaged at line ${row.number}. Restore a backup.`);
}

/** The lines that hold anything, without the blanks and carriage returns that editors put around them. */
function* rowsOf(file: Uint8Array): Generator<Row, undefined> {
  for (let start = 0, number = 1; start < file.length; number++) {
    const feed = file.indexOf(LINE_FEED, start);
    const next = feed < 0 ? file.length : feed + 1;
    let [from, to] = [start, feed < 0 ? file.length : feed];
    while (from < to && BLANKS.has(file[from])) from++;
    while (from < to && BLANKS.has(file[to - 1])) to--;
    if (from < to) yield { number, bytes: file.subarray(from, to), start, from, ended: feed >= 0 };
    start = next;
  }
}
