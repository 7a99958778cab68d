import type { z } from 'zod';
import { armyRecords } from '../army/records';
import { battleRecords } from '../battle/records';
import { catalogueRecords } from '../catalogue/records';
import { chronicleRecords } from '../chronicle/records';
import { commanderRecords } from '../commanders/records';
import { polityRecords } from '../polity/records';
import { realmRecords } from '../realm/records';
import { sceneRecords } from '../scenes/records';
import { treasuryRecords } from '../treasury/records';
import { type Id, kindOf } from './ids';
import { clockSchema, settingsSchema } from './settings';

/** The war as it stands. Screens hold a mirror of these, and the rules read nothing else. */
const PRESENT = {
  settings: settingsSchema,
  clock: clockSchema,
  ...armyRecords.present,
  ...battleRecords.present,
  ...catalogueRecords.present,
  ...chronicleRecords.present,
  ...commanderRecords.present,
  ...polityRecords.present,
  ...realmRecords.present,
  ...sceneRecords.present,
  ...treasuryRecords.present,
};

/** What has happened. These grow with the war, so they stay in the host until a screen asks for them. */
const HISTORY = {
  ...armyRecords.history,
  ...battleRecords.history,
  ...catalogueRecords.history,
  ...chronicleRecords.history,
  ...commanderRecords.history,
  ...polityRecords.history,
  ...realmRecords.history,
  ...sceneRecords.history,
  ...treasuryRecords.history,
};

export const RECORD_SCHEMAS = { ...PRESENT, ...HISTORY };

export type PresentKind = keyof typeof PRESENT;
export type HistoryKind = keyof typeof HISTORY;
export type Kind = PresentKind | HistoryKind;
export type RecordOf<K extends Kind> = { [Each in Kind]: z.infer<(typeof RECORD_SCHEMAS)[Each]> }[K];
export type AnyRecord = RecordOf<Kind>;

export const PRESENT_KINDS = Object.keys(PRESENT) as PresentKind[];
export const HISTORY_KINDS = Object.keys(HISTORY) as HistoryKind[];

export function isPresent(id: Id<Kind>): boolean {
  return Object.hasOwn(PRESENT, kindOf(id));
}

export function isKind<K extends Kind>(record: AnyRecord, kind: K): record is RecordOf<K> {
  return kindOf(record.id) === kind;
}

/** All that one action did. It holds results, so applying it runs no rule and rolls no die. */
export interface Change {
  put: AnyRecord[];
  del: Id<Kind>[];
}
