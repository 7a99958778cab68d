import { z } from 'zod';
import { hexField } from '../../1-core/hexes/hex';
import { dayField, nameField } from '../../1-core/values/fields';
import { idOf } from '../../1-core/values/ids';
import { phaseLogSchema } from '../../2-rules/engine/log';
import {
  battleUnitSchema,
  MAX_UNITS_A_SIDE,
  orderSchema,
  progressSchema,
  setupSchema,
  sideIndexSchema,
  sideSetupSchema,
} from '../../2-rules/engine/state';
import { defenseSchema } from '../../2-rules/model/defense';
import { REVEALS } from '../forces/unit-records';
import { oddsSchema, reportSchema } from './report';

/** What a unit stands ordered to do as its battle begins. */
const openingOrdersSchema = orderSchema.pick({ tactic: true, strategy: true, overruled: true });

/** How a unit takes the field, and the GM's word on what applies to it. */
export const deploymentSchema = battleUnitSchema
  .pick({ reserve: true, exempt: true, ticked: true, magical: true, overcomesDefenses: true, leadsAmbush: true })
  .extend({ orders: openingOrdersSchema.optional() });
export type Deployment = z.infer<typeof deploymentSchema>;

/** A unit that exists for one battle and is never in a roster. */
export const throwawaySchema = battleUnitSchema
  .omit({ side: true, ref: true, spawnOf: true })
  .extend(deploymentSchema.shape);
export type Throwaway = z.infer<typeof throwawaySchema>;

export const plannedUnitSchema = z.union([deploymentSchema.extend({ unit: idOf('unit') }), throwawaySchema]);
export type PlannedUnit = z.infer<typeof plannedUnitSchema>;

/** `auto` gives the side to the built-in commander. */
const commandSchema = z.object({ name: nameField, auto: z.boolean() });

export const plannedSideSchema = sideSetupSchema.extend({
  ...commandSchema.shape,
  /** Its own figures; or whatever the buildings at the battle's place give; or none. */
  defense: z.union([defenseSchema, z.literal('settlement')]).nullable(),
  members: z.array(plannedUnitSchema).max(MAX_UNITS_A_SIDE, `A side can field ${MAX_UNITS_A_SIDE} {units} at most`),
});
export type PlannedSide = z.infer<typeof plannedSideSchema>;

const headingSchema = z.object({
  id: idOf('battle'),
  name: nameField,
  place: idOf('place').nullable(),
  /** Where it is fought, if that is on the map and at no place. */
  hex: hexField.optional(),
});

/** The first side attacks and the second defends. A plan names its units, and so follows them as they change. */
const plannedSchema = headingSchema.extend({
  status: z.literal('planned'),
  conditions: setupSchema.shape.conditions,
  sides: z.tuple([plannedSideSchema, plannedSideSchema]),
});
export type PlannedBattle = z.infer<typeof plannedSchema>;

/** A battle that has begun holds its own copy of each unit, and changes none until its aftermath is applied. */
const begunSchema = headingSchema.extend({
  /** An ended battle awaits its aftermath. */
  status: z.enum(['open', 'ended']),
  day: dayField,
  sides: z.tuple([commandSchema, commandSchema]),
  setup: setupSchema,
  /** The side that has its place's own Defense, so that what the engines wear from it lasts. */
  behindWalls: sideIndexSchema.optional(),
  /** The conditions as it began, which the GM may since have changed. */
  opening: setupSchema.pick({ conditions: true, sides: true }),
  /** The campaign's own units in it, with who led them onto the field. */
  enlisted: z.array(z.object({ unit: idOf('unit'), commander: idOf('commander').nullable() })),
  /** What the players have been shown of its throwaways and spawn, by their numbers. */
  revealed: z.array(z.enum(REVEALS).nullable()),
  odds: oddsSchema.nullable(),
  progressId: idOf('battleProgress'),
  /** Fixed as it ends, so that nothing done before its aftermath is applied rolls that aftermath again. */
  aftermathSeed: z.int().optional(),
});
export type BegunBattle = z.infer<typeof begunSchema>;

const battleSchema = z.discriminatedUnion('status', [plannedSchema, begunSchema]);
export type Battle = z.infer<typeof battleSchema>;

/** The part of a battle that each phase changes. It is a record apart, so that a phase writes little. */
const battleProgressSchema = z.object({
  id: idOf('battleProgress'),
  progress: progressSchema,
  /** Orders that have been given and still stand. */
  orders: z.array(orderSchema),
  phases: z.array(idOf('phase')),
  /** Every unit's hp as the battle began, and then after each round so far. */
  hpByRound: z.array(z.array(z.int())),
});

const phaseSchema = phaseLogSchema.extend({ id: idOf('phase') });

export const battleRecords = {
  present: { battle: battleSchema, battleProgress: battleProgressSchema },
  history: { phase: phaseSchema, report: reportSchema },
};

declare module '../campaign/records' {
  interface Features {
    battle: typeof battleRecords;
  }
}
