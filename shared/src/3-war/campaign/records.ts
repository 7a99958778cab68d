import type { z } from 'zod';
import { type Id, kindOf } from '../../1-core/values/ids';

/**
 * The kinds of record that each feature keeps. A feature adds itself beside its schemas, so that this folder need not
 * know of it. `present` records are the war as it stands: screens hold a mirror of them, and the rules read nothing else.
 * `history` records grow with the war, so they stay in the host until a screen asks for them.
 */
// biome-ignore lint/suspicious/noEmptyInterface: the features fill it in
export interface Features {}

type Feature = Features[keyof Features];
/** One object with the fields of every member of a union. */
type Merged<Union> = (Union extends unknown ? (each: Union) => void : never) extends (all: infer All) => void
  ? All
  : never;

export type PresentKind = keyof Merged<Feature['present']>;
export type HistoryKind = keyof Merged<Feature['history']>;
export type Kind = PresentKind | HistoryKind;
export type Schemas = Merged<Feature['present' | 'history']>;
export type RecordOf<K extends Kind> = { [Each in Kind]: z.infer<Schemas[Each]> }[K];
export type AnyRecord = RecordOf<Kind>;

export function isKind<K extends Kind>(record: AnyRecord, kind: K): record is RecordOf<K> {
  return kindOf(record.id) === kind;
}

/** All that one action did. It holds results, so applying it runs no rule and rolls no die. */
export interface Change {
  put: AnyRecord[];
  del: Id<Kind>[];
}
