import { z } from 'zod';
import { ACTIONS, type ActionName } from '../campaign/actions';
import { beginningSchema } from '../campaign/begin';
import { type AnyRecord, type Change, HISTORY_KINDS } from '../campaign/records';
import type { Result } from '../campaign/result';
import { typedDiceSchema } from '../dice/table-dice';

const nothing = z.object({});
const path = z.string().min(1).max(4096);

/** What a screen may ask of its host. Both hosts check every payload against this. */
export const REQUESTS = {
  'library.list': nothing,
  'library.create': beginningSchema,
  'library.sample': nothing,
  'library.open': z.object({ path }),
  'campaign.current': nothing,
  'campaign.close': nothing,
  'campaign.act': z.object({
    name: z.enum(Object.keys(ACTIONS) as ActionName[]),
    input: z.unknown(),
    typed: typedDiceSchema.optional(),
    overrule: z.boolean().optional(),
    /** The revision that the GM was looking at. If the campaign has moved on, as after a double click, nothing is done. */
    revision: z.string(),
  }),
  'campaign.undo': nothing,
  'campaign.redo': nothing,
  'history.records': z.object({ ids: z.array(z.string().max(60)).max(5000) }),
  'history.page': z.object({ kind: z.enum(HISTORY_KINDS), afterSerial: z.int(), limit: z.int().min(1).max(5000) }),
  'history.week': z.object({ week: z.int().min(1) }),
  'library.branch': z.object({ week: z.int().min(1) }),
};

export interface Replies {
  'library.list': LibraryEntry[];
  'library.create': Opened;
  'library.sample': Opened;
  'library.open': Opened;
  /** The open campaign. On a fresh start, the one that was open last. */
  'campaign.current': Opened | null;
  'campaign.close': null;
  'campaign.act': { update: Update; value: unknown };
  'campaign.undo': Update;
  'campaign.redo': Update;
  'history.records': AnyRecord[];
  'history.page': AnyRecord[];
  /** The present records as they stood when that week closed. */
  'history.week': AnyRecord[];
  /** Opens a new campaign that starts from the close of that week. */
  'library.branch': Opened;
}

export type RequestName = keyof typeof REQUESTS;
export type Payload<N extends RequestName> = z.input<(typeof REQUESTS)[N]>;

export interface LibraryEntry {
  path: string;
  name: string;
  /** The game date and week, as last saved. */
  date: string;
  week: number;
  polities: string[];
  /** Milliseconds since 1970. */
  modified: number;
  /** What is wrong with the file, if anything. When none of it can be read, `date` is empty. */
  problem?: string;
}

/** Where the journal stands. */
export interface Standing {
  /** Differs after every stored line, and between files that have parted ways. */
  revision: string;
  /** The labels of what Undo and Redo would do. */
  undo: string | null;
  redo: string | null;
}

export interface Opened extends Standing {
  campaignId: string;
  path: string;
  /** The present records only. */
  records: AnyRecord[];
  /** Why nothing can be changed, if so. */
  readOnly: string | null;
  /** What the GM should know about the file, such as a torn last line that was set aside. */
  notices: string[];
}

export interface Update extends Standing {
  /** The revision that this one follows. */
  previous: string;
  label: string;
  change: Change;
}

export const MENU_COMMANDS = [
  'new',
  'open',
  'import',
  'export',
  'backups',
  'close',
  'undo',
  'redo',
  'palette',
] as const;
export type MenuCommand = (typeof MENU_COMMANDS)[number];

/** What a host tells a screen unasked. */
export type HostEvent =
  { type: 'opened'; opened: Opened } | { type: 'failed'; message: string } | { type: 'menu'; command: MenuCommand };

export interface Host {
  readonly kind: 'desktop' | 'browser';
  call<N extends RequestName>(name: N, payload: Payload<N>): Promise<Result<Replies[N]>>;
  /** Returns the way to stop listening. */
  listen(listener: (event: HostEvent) => void): () => void;
}
