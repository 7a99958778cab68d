import { z } from 'zod';
import { MAX_BP, nameField, whole } from '../../1-core/values/fields';
import { idOf } from '../../1-core/values/ids';

export const POLITY_COLOURS = ['azure', 'crimson', 'forest', 'amber', 'violet', 'teal', 'rose', 'slate'] as const;
export type PolityColour = (typeof POLITY_COLOURS)[number];

export const ATTRIBUTES = ['economy', 'loyalty', 'stability'] as const;
export type Attribute = (typeof ATTRIBUTES)[number];

export const MAX_UNREST = 9999;

const attributeField = whole(-9999, 9999);

/** A negative amount is a standing cost. */
export const weeklyLineSchema = z.object({
  label: nameField,
  amount: whole(-MAX_BP, MAX_BP),
  /** The figure of a government's sheet that it stands for, while its polity is kept by hand. */
  standsFor: z.enum(['revenue', 'consumption']).optional(),
});

export const politySchema = z.object({
  id: idOf('polity'),
  name: nameField,
  colour: z.enum(POLITY_COLOURS),
  /** The players' own polities keep no secrets from them. */
  players: z.boolean(),
  /** Always the sum of its ledger: only `post` changes it. Only a government's Consumption takes it below 0. */
  treasury: whole(-MAX_BP, MAX_BP),
  recurring: z.array(weeklyLineSchema).max(200),
  /** Paid to other polities at each Upkeep. */
  tributes: z.array(z.object({ to: idOf('polity'), amount: whole(1, MAX_BP) })).max(100),
  taxes: z.boolean(),
  /** A passed Economy check's total is divided by this. */
  taxDivisor: whole(1, 100),
  /** The attributes and the Control DC as typed, which a government's sheet replaces. Read them with `scoresOf`. */
  economy: attributeField,
  loyalty: attributeField,
  stability: attributeField,
  unrest: whole(0, MAX_UNREST),
  controlDc: whole(1, 9999),
  /** Units to pay first; the rest follow in roster order. */
  payOrder: z.array(idOf('unit')),
  /** Polities whose units can share a place with this one's in peace. */
  allies: z.array(idOf('polity')),
  /** Out of the war: it has no Upkeep, and only history shows it. */
  retired: z.boolean(),
});
export type Polity = z.infer<typeof politySchema>;

export const polityRecords = { present: { polity: politySchema }, history: {} };

declare module '../campaign/records' {
  interface Features {
    polity: typeof polityRecords;
  }
}
