import { z } from 'zod';
import { hexField } from '../../1-core/hexes/hex';
import { bpField, whole } from '../../1-core/values/fields';
import { idOf } from '../../1-core/values/ids';
import { resourcePickSchema } from '../../2-rules/model/troops';
import { sizeField, troopsSchema } from '../../2-rules/rule-sets/schemas';
import { MAX_RULINGS, unitRulingSchema } from '../../2-rules/troops/unit-rulings';

const UNIT_STATUSES = ['active', 'routed', 'deserted', 'rebelled', 'destroyed', 'disbanded'] as const;
export type UnitStatus = (typeof UNIT_STATUSES)[number];

export const REVEALS = ['unknown', 'seen', 'scouted'] as const;
export type Reveal = (typeof REVEALS)[number];

export const unitSchema = troopsSchema.extend({
  id: idOf('unit'),
  polity: idOf('polity').nullable(),
  commander: idOf('commander').nullable(),
  status: z.enum(UNIT_STATUSES),
  hp: whole(0, 9999),
  /** Victories at its present level. */
  wins: whole(0, 9999),
  /** Tactics won in battle and not yet chosen. */
  tacticsOwed: whole(1, 9999).optional(),
  /** Since it lost a named commander, in a game where that costs Morale. */
  leaderless: z.object({ paidDouble: z.boolean() }).optional(),
  /** It is in reserve at its place, and is paid by the month. Ask `isInReserve`, since the place may have fallen. */
  quartered: z.literal(true).optional(),
  unpaidWeeks: whole(0, 100_000),
  arrears: bpField,
  /** Rounds of potions drunk since the last Upkeep, which bills them. */
  potionsDrunk: whole(0, 9999),
  /** Declared for the week. */
  livingOffTheLand: z.boolean(),
  /** Whether it has won and fed on the fallen since the last Upkeep. */
  fed: z.boolean(),
  disease: z.object({ penalty: whole(0, 100_000), cured: z.boolean() }).nullable(),
  /** Energy Drain, until the day ends. */
  drained: z.boolean(),
  /** Whether it has fought today, and so cannot rest. */
  fought: z.boolean(),
  /** The GM's word that it is cut off, or that it is supplied, whatever the map says. */
  cutOff: z.boolean(),
  supplied: z.literal(true).optional(),
  place: idOf('place').nullable(),
  /** Where it stands on the map, if that is at no place. */
  hex: hexField.optional(),
  /** While it is shut inside a besieged place. `hunger` is the Morale that it has lost there. */
  besieged: z.object({ hunger: whole(0, 100_000) }).optional(),
  revealed: z.enum(REVEALS),
  /** It sees further, and marches slower. */
  scouting: z.literal(true).optional(),
  /** The players see it only in the hex that it is in. */
  hidden: z.literal(true).optional(),
  rulings: z.array(unitRulingSchema).max(MAX_RULINGS),
  /** The unit that took in its men. */
  mergedInto: idOf('unit').optional(),
});
export type Unit = z.infer<typeof unitSchema>;

const templateSchema = troopsSchema.extend({ id: idOf('template') });
export type Template = z.infer<typeof templateSchema>;

/** Gear in a polity's stores. It keeps the size that it was bought for. */
const gearSchema = z.object({
  id: idOf('gear'),
  polity: idOf('polity'),
  size: sizeField,
  resource: resourcePickSchema,
});

export const armyRecords = { present: { unit: unitSchema, template: templateSchema, gear: gearSchema }, history: {} };

declare module '../campaign/records' {
  interface Features {
    army: typeof armyRecords;
  }
}
