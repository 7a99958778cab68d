import { z } from 'zod';
import { kindOf, serialOf } from '../../1-core/values/ids';
import { refuse } from '../../1-core/values/result';
import type { AnyRecord } from '../../3-war/campaign/records';
import { CLOCK, SETTINGS } from '../../3-war/campaign/settings';
import type { War } from '../../3-war/campaign/war';
import { HISTORY_KINDS, RECORD_SCHEMAS } from '../registry/schemas';
import { unknownEntriesIn } from './catalogue-ids';
import type { Journal } from './journal';
import { textsIn } from './texts';
import { presentRecords } from './weeks';

const MAX_NESTING = 32;
const SCHEMAS = new Map<string, z.ZodType>(Object.entries(RECORD_SCHEMAS));

/** Checks what the rules and screens read at once. History has its checksums, and would slow opening down. */
export function verifyPresent({ war }: Journal, name: string): void {
  if (!war.find<'settings'>(SETTINGS) || !war.find<'clock'>(CLOCK)) refuse(`${name} holds no campaign`);
  for (const record of presentRecords(war)) verifyRecord(record, SCHEMAS, name);
}

/** Checks every record that a file has ever held, and that today's hang together. For a file from elsewhere. */
export function verifyWhole(journal: Journal, name: string): void {
  // Compiling pays for itself over a long war's hundreds of thousands of records.
  const schemas = new Map([...SCHEMAS].map(([kind, schema]) => [kind, z.compile(schema)]));
  for (const { change } of journal.steps) for (const record of change.put) verifyRecord(record, schemas, name);
  verifyPresent(journal, name);
  const { war } = journal;
  const { nextSerial } = war.get<'clock'>(CLOCK);
  const records = [...presentRecords(war), ...HISTORY_KINDS.flatMap((kind): readonly AnyRecord[] => war.all(kind))];
  const ids = new Set<string>(records.map(({ id }) => id));
  for (const record of records) {
    // The next record made would take its place.
    if (serialOf(record.id) >= nextSerial) faulty(name, record, 'is numbered past the campaign’s count');
    const missing = textsIn(record, 'reference').find((id) => !ids.has(id));
    if (missing) faulty(name, record, `refers to ${missing}, which is not there`);
  }
  for (const record of presentRecords(war)) {
    const [unknown] = unknownEntriesIn(record, war);
    if (unknown) faulty(name, record, `names “${unknown}”, which is not in the rules`);
  }
  verifyLedgers(war, name);
}

function verifyRecord(record: AnyRecord, schemas: Map<string, z.ZodType>, name: string): void {
  const schema = schemas.get(kindOf(record.id)) ?? faulty(name, record, 'is of no known kind');
  if (nestsDeeperThan(MAX_NESTING, record)) faulty(name, record, `is nested more than ${MAX_NESTING} deep`);
  const [issue] = schema.safeParse(record).error?.issues ?? [];
  if (issue) faulty(name, record, `has a faulty ${issue.path.join('.') || 'shape'} (${issue.message})`);
}

function verifyLedgers(war: War, name: string): void {
  const sums = new Map<string, number>();
  for (const { polity, lines } of war.all('posting')) {
    sums.set(
      polity,
      lines.reduce((sum, { amount }) => sum + amount, sums.get(polity) ?? 0),
    );
  }
  for (const polity of war.all('polity')) {
    const sum = sums.get(polity.id) ?? 0;
    if (sum !== polity.treasury) faulty(name, polity, `holds ${polity.treasury} BP, but its ledger sums to ${sum}`);
  }
}

function nestsDeeperThan(depth: number, value: unknown): boolean {
  if (typeof value !== 'object' || value === null) return false;
  if (depth === 0) return true;
  for (const part of Array.isArray(value) ? value : Object.values(value)) {
    if (nestsDeeperThan(depth - 1, part)) return true;
  }
  return false;
}

function faulty(name: string, { id }: AnyRecord, fault: string): never {
  return refuse(`${name} cannot be used: its record ${id.slice(0, 40)} ${fault}`);
}
