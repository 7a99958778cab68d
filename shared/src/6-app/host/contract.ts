import { z } from 'zod';
import { typedDiceSchema } from '../../1-core/dice/table-dice';
import { attachmentField } from '../../1-core/values/fields';
import type { Result } from '../../1-core/values/result';
import type { AnyRecord, Change } from '../../3-war/campaign/records';
import { type BundlePage, INDEXED_KINDS } from '../../5-papers/history/bundles';
import { base64Length, MAX_ATTACHMENT_BYTES } from '../journal/attachments';
import type { Standing } from '../journal/journal';
import { MAX_FILE_BYTES } from '../journal/lines';
import { ACTIONS, type ActionName } from '../registry/actions';
import { beginningSchema } from '../registry/begin';
import { HISTORY_KINDS } from '../registry/schemas';
import { MAX_SETTING_BYTES } from '../setting/setting-file';
import { type UnsentEdit, type UnsentWork, unsentEditSchema } from './unsent';

const nothing = z.object({});
const path = z.string().min(1).max(4096);
const textFile = z.object({ fileName: z.string().min(1).max(1000), text: z.string().max(MAX_FILE_BYTES) });
export type TextFile = z.infer<typeof textFile>;

const paperSchema = z.enum(['A4', 'Letter']);
export type Paper = z.infer<typeof paperSchema>;

/** The GM's choices that belong to no campaign. */
export const preferencesSchema = z.object({
  /** Whether every roll is asked for, so that the GM can use real dice. */
  typeDice: z.boolean().default(false),
  paper: paperSchema.optional(),
  /** The layers of the map that the GM has switched on or off. */
  mapLayers: z.record(z.string().max(30), z.boolean()).optional(),
});
export type Preferences = z.infer<typeof preferencesSchema>;

/** A file that was copied by hand has its original's id, so it takes both to name a campaign. */
export const campaignRefSchema = z.object({ campaignId: z.uuid(), path });
export type CampaignRef = z.infer<typeof campaignRefSchema>;

/** The revision that the GM was looking at. If the campaign has moved on, nothing is done. */
const seen = z.object({ revision: z.string() });

/**
 * What a screen may ask about the campaign that it shows. Each payload also names that campaign, as `campaign`, and is
 * refused if the host has another open.
 */
export const CAMPAIGN_REQUESTS = {
  'campaign.close': nothing,
  'campaign.act': seen.extend({
    name: z.enum(Object.keys(ACTIONS) as ActionName[]),
    input: z.unknown(),
    typed: typedDiceSchema.optional(),
    /** The cautions that the GM has read and overruled. */
    overrule: z.array(z.string()).optional(),
  }),
  'campaign.undo': seen,
  'campaign.redo': seen,
  'campaign.export': nothing,
  'campaign.saveSetting': nothing,
  'campaign.reload': nothing,
  'campaign.copy': nothing,
  'campaign.newVolume': nothing,
  'campaign.reveal': nothing,
  'attachment.add': z.object({
    base64: z
      .string()
      .min(1, 'That file is empty')
      .max(base64Length(MAX_ATTACHMENT_BYTES), `An attachment can be ${MAX_ATTACHMENT_BYTES / 1e6} MB at most`),
  }),
  /** A read that gives fewer bytes than its `length` has reached the end. */
  'attachment.read': z.object({
    hash: attachmentField,
    from: z.int().min(0).default(0),
    length: z
      .int()
      .min(1)
      .default(MAX_ATTACHMENT_BYTES + 1),
  }),
  'history.records': z.object({ ids: z.array(z.string().max(60)).max(5000) }),
  'history.page': z.object({ kind: z.enum(HISTORY_KINDS), afterSerial: z.int(), limit: z.int().min(1).max(5000) }),
  'history.bundles': z.object({ kind: z.enum(INDEXED_KINDS), page: z.int().min(0) }),
  'history.week': z.object({ week: z.int().min(1) }),
  /** Each is the close of a week, or null for the present. */
  'history.between': z.object({ from: z.int().min(0).nullable(), to: z.int().min(0).nullable() }),
  'library.branch': z.object({ week: z.int().min(1) }),
  /** `from` is the window that asks, so that it can tell the echo of its own edits from another's. */
  'unsent.edit': z.object({ edits: z.array(unsentEditSchema), from: z.string().max(60) }),
};

/** All that a screen may ask of its host. Both hosts check every payload against this. */
export const REQUESTS = {
  ...CAMPAIGN_REQUESTS,
  'library.list': nothing,
  'library.create': beginningSchema,
  'library.sample': beginningSchema.pick({ ruleSet: true }),
  'library.open': z.object({ path }),
  'library.choose': nothing,
  /** Without a file, the desktop app asks for one. */
  'library.import': z.object({ file: textFile.optional() }),
  /** The same. The file's bytes are sent, since their encoding is not yet known. */
  'library.setting': z.object({
    file: textFile
      .pick({ fileName: true })
      .extend({ base64: z.string().max(base64Length(MAX_SETTING_BYTES)) })
      .optional(),
  }),
  'library.remove': z.object({ path }),
  'library.folder': nothing,
  'library.chooseFolder': nothing,
  'campaign.current': nothing,
  'campaign.revision': nothing,
  'backups.list': nothing,
  'backups.restore': z.object({ campaignId: z.uuid(), copy: z.uuid(), length: z.int().min(1) }),
  'system.locale': nothing,
  'preferences.read': nothing,
  'preferences.write': preferencesSchema,
  'file.save': textFile,
  'file.savePdf': textFile.pick({ fileName: true }),
  'page.print': z.object({ paper: paperSchema, landscape: z.boolean() }),
  'table.open': nothing,
};

export interface Replies {
  'library.list': LibraryEntry[];
  'library.create': Opened;
  'library.sample': Opened;
  'library.open': Opened;
  /** The open campaign. On a fresh start, the one that was open last. */
  'campaign.current': Opened | null;
  /** Which campaign is open and how far it has come, for a window to check itself against. */
  'campaign.revision': (CampaignRef & Pick<Standing, 'revision'>) | null;
  'campaign.close': null;
  'campaign.act': { update: Update; value: unknown };
  'campaign.undo': Update;
  'campaign.redo': Update;
  'history.records': AnyRecord[];
  'history.page': AnyRecord[];
  /** What the window's index is filled from. */
  'history.bundles': BundlePage;
  /** The present records as they stood when that week closed. */
  'history.week': AnyRecord[];
  /** What turns the present records of the one moment into those of the other. */
  'history.between': Change;
  /** Opens a new campaign that starts from the close of that week. */
  'library.branch': Opened;
  /** Opens a file where it lies, by a dialog. Null if the GM cancels. */
  'library.choose': Opened | null;
  /** Checks a file and opens a copy of it in the library. Null if the GM cancels. */
  'library.import': Opened | null;
  /** Opens a new campaign that starts from a setting. Null if the GM cancels. */
  'library.setting': Opened | null;
  /** Where the file now is, or null if it lay elsewhere and was only taken off the list. */
  'library.remove': string | null;
  'library.folder': LibraryFolder;
  /** Asks for another folder, by a dialog, and says where the library then is. */
  'library.chooseFolder': LibraryFolder;
  'campaign.export': Delivery;
  'campaign.saveSetting': Delivery;
  /** Opens the file as it now is on disk. */
  'campaign.reload': Opened;
  /** Opens a new file that holds the campaign as it is on screen. */
  'campaign.copy': Opened;
  /** Opens a new file in which the war goes on as it stands, without its history. */
  'campaign.newVolume': Opened;
  'campaign.reveal': null;
  /** Stores bytes in the file, and gives the name by which an action can then refer to them. It is no step of Undo. */
  'attachment.add': { hash: string };
  'attachment.read': Uint8Array<ArrayBuffer>;
  /** Of every campaign, latest first. */
  'backups.list': Backup[];
  /** Opens a new file made from the backup. */
  'backups.restore': Opened;
  'unsent.edit': null;
  /** How the system writes numbers and dates, such as `de-AT`. Null where the browser must be asked. */
  'system.locale': string | null;
  'preferences.read': Preferences;
  'preferences.write': null;
  'file.save': Delivery;
  'file.savePdf': Delivery;
  'page.print': null;
  'table.open': null;
}

export type RequestName = keyof typeof REQUESTS;
export type Payload<N extends RequestName> = z.input<(typeof REQUESTS)[N]>;

export interface LibraryFolder {
  path: string;
  /** Why another cannot be chosen, if so. */
  fixed: string | null;
}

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

/** What became of a file for the GM. The browser host writes nowhere but its library, so it hands the file back. */
export type Delivery = { kind: 'saved'; path: string } | { kind: 'cancelled' } | ({ kind: 'download' } & TextFile);

export const backupPointSchema = z.object({
  /** How much of the backup copy had been written by then, in bytes and in lines. */
  length: z.int(),
  seq: z.int(),
  /** The format of the copy. An upgrade counts the lines afresh. */
  version: z.int().default(1),
  name: z.string(),
  /** Where the campaign's file lay. */
  file: z.string().optional(),
  /** Such as "Week 12 closed". */
  reason: z.string(),
  date: z.string(),
  /** Milliseconds since 1970. */
  saved: z.number(),
});
export type BackupPoint = z.infer<typeof backupPointSchema>;
export type Backup = BackupPoint & Payload<'backups.restore'>;

export interface Opened extends Standing, CampaignRef {
  /** The present records only. */
  records: AnyRecord[];
  /** Why nothing can be changed, if so. */
  readOnly: string | null;
  /** What the GM should know about the file, such as a torn last line that was set aside. */
  notices: string[];
  unsent: UnsentWork;
}

export interface Update extends Standing {
  /** The revision that this one follows. */
  previous: string;
  /** Whether the action that `label` names was done, undone or redone. */
  how: 'did' | 'undid' | 'redid';
  label: string;
  change: Change;
  /** The action is saved, but backups are not being kept, for this reason. */
  backupFault?: string;
}

export const MENU_COMMANDS = [
  'new',
  'setting',
  'open',
  'import',
  'export',
  'saveSetting',
  'backups',
  'close',
  'undo',
  'redo',
  'palette',
] as const;
export type MenuCommand = (typeof MENU_COMMANDS)[number];

/** What one window has done, for the others to follow. */
export type News =
  | { type: 'updated'; campaign: CampaignRef; update: Update }
  | { type: 'unsent'; campaign: CampaignRef; edits: UnsentEdit[]; from: string }
  /** A campaign was opened or closed. */
  | { type: 'switched' };

/** What a host tells a screen unasked. */
export type HostEvent =
  | News
  /** The browser's line to its host has come up, or gone down. */
  | { type: 'connected' | 'disconnected' }
  | { type: 'opened'; opened: Opened }
  | { type: 'failed'; message: string }
  | { type: 'menu'; command: MenuCommand };

export function isSameCampaign(a: CampaignRef | null, b: CampaignRef | null): boolean {
  return a?.campaignId === b?.campaignId && a?.path === b?.path;
}

export interface Host {
  readonly kind: 'desktop' | 'browser';
  call<N extends RequestName>(name: N, payload: Payload<N>): Promise<Result<Replies[N]>>;
  /** Returns the way to stop listening. */
  listen(listener: (event: HostEvent) => void): () => void;
}

/** Over HTTP, a reply that is bytes travels as they are, under this type. Any other is JSON. */
export const BYTES_TYPE = 'application/octet-stream';
