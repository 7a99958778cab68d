import { z } from 'zod';
import { packedTermsSchema } from '../../1-core/figures/packed-terms';
import { dayField, MAX_BP, whole } from '../../1-core/values/fields';
import { idOf } from '../../1-core/values/ids';

export const LEDGER_CATEGORIES = [
  'opening',
  'income',
  'taxes',
  'expense',
  'consumption',
  'arrears',
  'muster',
  'resources',
  'sale',
  'building',
  'realm',
  'land',
  'fund',
  'ransom',
  'gift',
  'tribute',
  'correction',
] as const;
export type LedgerCategory = (typeof LEDGER_CATEGORIES)[number];

export const CATEGORY_NAMES: Record<LedgerCategory, string> = {
  opening: 'Opening',
  income: 'Income',
  taxes: 'Taxes',
  expense: 'Expense',
  consumption: 'Consumption',
  arrears: 'Arrears',
  muster: 'Muster',
  resources: 'Resources',
  sale: 'Sale',
  building: 'Building',
  realm: 'Government',
  land: 'Land',
  fund: 'Set aside',
  ransom: 'Ransom',
  gift: 'Gift',
  tribute: 'Tribute',
  correction: 'Correction',
};

const ledgerLineSchema = z.object({
  category: z.enum(LEDGER_CATEGORIES),
  label: z.string(),
  /** Positive into the treasury, negative out of it. */
  amount: z.int(),
  unit: idOf('unit').optional(),
  /** What a Consumption is made of, where it is more than the troops' own. */
  causes: packedTermsSchema.optional(),
  /** What was due on this line and could not be paid. */
  unpaid: z.int().min(1).optional(),
});
export type LedgerLine = z.infer<typeof ledgerLineSchema>;

/** Lines posted together. A polity's whole Upkeep for a week is one posting. */
const postingSchema = z.object({
  id: idOf('posting'),
  polity: idOf('polity'),
  day: dayField,
  /** Present on the posting that closes a week. */
  upkeep: z.literal(true).optional(),
  lines: z.array(ledgerLineSchema),
  /** The treasury after the last line. */
  balance: whole(-MAX_BP, MAX_BP),
});
export type Posting = z.infer<typeof postingSchema>;

export const treasuryRecords = { present: {}, history: { posting: postingSchema } };

declare module '../campaign/records' {
  interface Features {
    treasury: typeof treasuryRecords;
  }
}
