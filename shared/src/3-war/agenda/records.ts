import { z } from 'zod';
import { dayField, MAX_BP, nameField, noteField, whole } from '../../1-core/values/fields';
import { idOf } from '../../1-core/values/ids';
import { troopsSchema } from '../../2-rules/rule-sets/schemas';
import { distanceFields, type Spot, spotSchema, waypointsField } from '../realm/records';

const MOST_UNITS = 2000;
const MOST_ARRIVING = 100;
const WIDEST_REVEAL = 20;

const unitsField = z.array(idOf('unit'), 'Choose {a unit}').min(1, 'Choose {a unit}').max(MOST_UNITS);
const polityField = z.union([idOf('polity')], 'Choose a {polity}');

/** What an entry does on its day. Each holds the input of the action that will do it. */
const deedSchema = z.discriminatedUnion('kind', [
  z.object({ kind: z.literal('reminder') }),
  z.object({
    kind: z.literal('march'),
    units: unitsField,
    /** A new name makes its place only as the march sets out. */
    to: z.union([spotSchema, z.object({ name: nameField })], 'Say where they are going'),
    via: waypointsField.optional(),
    ships: z.boolean().optional(),
    hexes: distanceFields.hexes.optional(),
    terrain: distanceFields.terrain.optional(),
  }),
  z.object({
    kind: z.literal('troops'),
    polity: idOf('polity').nullable(),
    /** A copy, so that it outlasts the template or the unit that it was taken from. */
    troops: troopsSchema,
    count: whole(1, MOST_ARRIVING),
    at: spotSchema.nullable(),
    paid: z.boolean(),
    hidden: z.boolean().optional(),
  }),
  /** A missing polity is someone outside the war. */
  z.object({
    kind: z.literal('payment'),
    payer: idOf('polity').nullable(),
    payee: idOf('polity').nullable(),
    amount: whole(1, MAX_BP),
    label: nameField,
  }),
  z.object({ kind: z.literal('alliance'), polity: polityField, other: polityField, allied: z.boolean() }),
  z.object({ kind: z.literal('revealUnits'), units: unitsField, revealed: z.enum(['seen', 'scouted']) }),
  z.object({ kind: z.literal('revealLand'), at: spotSchema, radius: whole(0, WIDEST_REVEAL) }),
]);
export type Deed = z.infer<typeof deedSchema>;
export type DeedKind = Deed['kind'];
export type DeedOf<Kind extends DeedKind> = Extract<Deed, { kind: Kind }>;

/** An entry is removed once it is carried out, so one whose day has come is waiting for the GM. */
export const agendaEntrySchema = z.object({
  id: idOf('agendaEntry'),
  day: dayField,
  deed: deedSchema,
  note: noteField,
  /** Whether the clock stops for it. One that cannot be carried out always stops it. */
  stops: z.boolean(),
  /** The name of its place or hex, once that has left the campaign. */
  lost: nameField.optional(),
});
export type AgendaEntry = z.infer<typeof agendaEntrySchema>;

/** The one place or hex that a deed is about, apart from waypoints. */
export function spotOfDeed(deed: Deed): Spot | null {
  if ('at' in deed) return deed.at;
  return deed.kind === 'march' && typeof deed.to !== 'object' ? deed.to : null;
}

export const agendaRecords = { present: { agendaEntry: agendaEntrySchema }, history: {} };

declare module '../campaign/records' {
  interface Features {
    agenda: typeof agendaRecords;
  }
}
