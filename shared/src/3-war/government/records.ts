import { z } from 'zod';
import { hexField } from '../../1-core/hexes/hex';
import { bpField, dayField, MAX_BP, nameField, noteField, whole } from '../../1-core/values/fields';
import { type Id, idOf } from '../../1-core/values/ids';
import { refuse } from '../../1-core/values/result';
import { buildingKeySchema, ITEM_GRADES } from '../../2-rules/catalogue/building-effects';
import { ALIGNMENTS } from '../../2-rules/model/troops';
import type { War } from '../campaign/war';
import { ATTRIBUTES } from '../polity/records';
import { requireInWar } from '../polity/standing';
import { rowIds } from '../rule-tables/table';
import { FEATURES, IMPROVEMENT_IDS, landCountsSchema } from './land/counts';
import { OFFICE_IDS } from './offices';
import { RENOWNS, SCORES } from './scores';
import { FORMS, HOLIDAYS, PROMOTIONS, TAXATIONS } from './tables';
import { turnReportSchema, turnSchema } from './turn-records';

export const seatSchema = z.object({
  /** Empty for an unnamed officer, and for a commander, who has a name already. */
  name: z.union([z.literal(''), nameField]),
  commander: idOf('commander').nullable(),
  /** As typed, before any halving. */
  modifier: whole(-99, 99),
  /** The Ruler's and the Spymaster's choice. Only as many count as the rules allow, from the first. */
  attributes: z.array(z.enum(ATTRIBUTES)).max(3),
  /** Not at their duties, so the office counts as vacant. */
  away: z.boolean(),
  /** A handover went badly, so the office counts as vacant through the next Upkeep. */
  settlingIn: z.boolean(),
});
export type Seat = z.infer<typeof seatSchema>;

export const edictsSchema = z.object({
  holidays: z.enum(rowIds(HOLIDAYS)),
  promotion: z.enum(rowIds(PROMOTIONS)),
  taxation: z.enum(rowIds(TAXATIONS)),
});
export type Edicts = z.infer<typeof edictsSchema>;

/** It outlasts a return to keeping by hand, so that governing again finds everything as it was. */
export const governmentSchema = z.object({
  id: idOf('government'),
  polity: idOf('polity'),
  alignment: z.enum(ALIGNMENTS),
  form: z.enum(rowIds(FORMS)),
  /** Which the Ruler took at the founding, and then at each step up in Size. Fame unless given. */
  renown: z.array(z.enum(RENOWNS)).max(6),
  greatestSize: whole(0, 999_999),
  seats: z.partialRecord(z.enum(OFFICE_IDS), seatSchema),
  edicts: edictsSchema,
  /** Read only while the polity claims nothing on a map. */
  land: landCountsSchema,
  /** The surplus in its Granaries, in BP. */
  food: bpField,
  /** It lasts until the GM restores order, however far Unrest falls. */
  anarchy: z.boolean(),
  fields: z.array(z.object({ name: nameField, value: noteField })).max(100),
  /** The last turn in which a new event happened. */
  lastEventful: z.int().optional(),
  lastReport: idOf('turnReport').optional(),
  /** Present while the polity is kept by hand: its Consumption at the switch, and the weekly lines left in its place. */
  byHand: z.object({ since: dayField, consumption: bpField }).optional(),
});
export type Government = z.infer<typeof governmentSchema>;

/** A named term of the sheet. */
export const adjustmentSchema = z.object({
  id: idOf('adjustment'),
  polity: idOf('polity'),
  name: nameField,
  /** `switch` is what kept the figures still when the polity came to be governed. */
  origin: z.enum(['gm', 'switch', 'armies', 'rules', 'event']),
  amounts: z.partialRecord(z.enum(SCORES), whole(-MAX_BP, MAX_BP)),
  /** Its settlement modifiers are this settlement's, and not the whole polity's. */
  place: idOf('place').optional(),
  /** After the next Upkeep phase, as the next Events phase begins, or as that day begins. Else it stays until lifted. */
  ends: z.union([z.enum(['upkeep', 'events']), dayField]).optional(),
  secret: z.literal(true).optional(),
});
export type Adjustment = z.infer<typeof adjustmentSchema>;

/** BP that have left the treasury through its ledger, so that nothing else can spend them. */
const fundSchema = z.object({ id: idOf('fund'), polity: idOf('polity'), purpose: nameField, amount: bpField });
export type Fund = z.infer<typeof fundSchema>;

/** What stands in a hex of the map, whoever holds it. A Road is listed only until it joins another in the map's layer. */
const siteSchema = z.object({
  id: idOf('site'),
  hex: hexField,
  improvements: z.array(z.enum(IMPROVEMENT_IDS)),
  features: z.array(z.enum(FEATURES)),
});
export type Site = z.infer<typeof siteSchema>;

/** Land of the map that the loss of a hex has parted from a polity's capital. Read it with `severancesOf`. */
const severanceSchema = z.object({
  id: idOf('severance'),
  polity: idOf('polity'),
  hexes: z.array(hexField),
  /** Leaderless land is held until the next Upkeep, which gives the GM time to say that a leader is there. */
  state: z.enum(['leaderless', 'led', 'lost']),
  /** The polity's turn in which it was cut off, or in which it was lost. */
  turn: z.int().min(1),
  /** The hexes of the settlements that were lost with it. */
  towns: z.array(hexField),
});
export type Severance = z.infer<typeof severanceSchema>;

const some = whole(1, 999_999);

export const slotSchema = z.object({ building: buildingKeySchema, grade: z.enum(ITEM_GRADES), number: some });

/** What governing adds to a place. One without this record has a single district, and nothing else. */
export const settlementSchema = z.object({
  id: idOf('settlement'),
  place: idOf('place'),
  districts: whole(0, 999),
  /** The GM's word that it has a water border. A map can also give it one. */
  water: z.boolean(),
  capitalOf: idOf('polity').nullable(),
  /** The first day on which a site that took time to prepare can be built on. */
  readyOn: dayField.optional(),
  /** Of the greatest creature in its Menagerie. */
  creatureCr: whole(0, 99),
  discountsUsed: z.array(z.object({ from: buildingKeySchema, on: buildingKeySchema, count: some })),
  /** Lots that were cleared or destroyed, and are cheaper to build on. */
  cleared: z.array(z.object({ key: buildingKeySchema, lots: some })),
  damaged: z.array(z.object({ key: buildingKeySchema, count: some })),
  /** The buildings whose change to Unrest comes once for a settlement, and has come. */
  calmedBy: z.array(buildingKeySchema),
  /** The filled magic item slots. The text is empty until the GM writes it. */
  items: z.array(slotSchema.extend({ text: noteField })),
  /** Slots of no building, which last until they are emptied or the next Events phase. The text is null until Upkeep. */
  finds: z.array(slotSchema.omit({ building: true }).extend({ text: noteField.nullable() })).optional(),
});
export type Settlement = z.infer<typeof settlementSchema>;

export const governmentRecords = {
  present: {
    government: governmentSchema,
    adjustment: adjustmentSchema,
    fund: fundSchema,
    site: siteSchema,
    severance: severanceSchema,
    settlement: settlementSchema,
    turn: turnSchema,
  },
  history: { turnReport: turnReportSchema },
};

declare module '../campaign/records' {
  interface Features {
    government: typeof governmentRecords;
  }
}

/** Even if the polity has gone back to being kept by hand. */
export function storedGovernment(war: War, polity: Id<'polity'> | null): Government | undefined {
  return war.all('government').find((government) => government.polity === polity);
}

/** Undefined for a polity that is kept by hand. */
export function governmentOf(war: War, polity: Id<'polity'> | null): Government | undefined {
  const government = storedGovernment(war, polity);
  return government?.byHand ? undefined : government;
}

export function requireGovernment(war: War, polity: Id<'polity'>): Government {
  requireInWar(war, polity);
  return governmentOf(war, polity) ?? refuse(`${war.get(polity).name} is kept by hand. Govern it first`, 'polity');
}

/** Those of the polities that are still in the war. */
export function governmentsOf(war: War): Government[] {
  return war.all('government').filter(({ polity, byHand }) => !byHand && !war.get(polity).retired);
}
