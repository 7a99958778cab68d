import { z } from 'zod';
import { type Id, idOf } from '../../1-core/values/ids';
import { attempt, refuse, unwrap } from '../../1-core/values/result';
import { action, carryOut } from '../campaign/action';
import type { Draft } from '../campaign/draft';
import { inWordsOf } from '../campaign/rule-set';
import type { War } from '../campaign/war';
import { marchOf } from '../forces/engagements';
import { labelsOrCount, someOf } from '../forces/labels';
import { unitsField, unitsToChange } from '../forces/selection';
import type { Unit } from '../forces/unit-records';
import { marchActions } from '../marches/actions';
import { haltMarch, wayBetween } from '../marches/orders';
import { rememberDistance } from '../realm/distances';
import { distanceFields, type March, type Spot, spotSchema } from '../realm/records';
import { givenSpot, isPlace, spotAt, spotName } from '../realm/spots';
import { spotOf } from '../realm/whereabouts';
import { oddsField } from './records';
import { MOVEMENTS, release } from './release';

const MOST_GOALS = 20;

/** `hexes` is how far it lies from the goal before, where neither the map nor a remembered distance says. */
const goalSchema = z.object({ to: spotSchema, hexes: distanceFields.hexes.optional() });
type Goal = z.infer<typeof goalSchema>;

const orderSchema = z.object({
  units: unitsField,
  /** Left out, they keep the one that they have. */
  task: z.enum(['none', 'hold', 'march', 'patrol']).optional(),
  goals: z.array(goalSchema).max(MOST_GOALS, `Give ${MOST_GOALS} goals at most`).default([]),
  ships: z.boolean().default(false),
  /** Null cancels the order to fall back, and leaving it out keeps it. */
  fallBackBelow: oddsField.nullable().optional(),
});

export const standingOrderActions = {
  'orders.give': action(orderSchema, (war, { units, task, goals, ships, fallBackBelow: below }) => {
    const column = unitsToChange(war, units);
    if (below !== undefined) release(war, units, ['fallBack']);
    if (below) war.put({ id: war.newId('standingOrder'), kind: 'fallBack', units, below });
    if (task) release(war, units, MOVEMENTS);
    if (task === 'hold') hold(war, units);
    if (task === 'march' || task === 'patrol') {
      const from = startOf(war, column);
      const stops = checkedGoals(war, column, from, goals, ships);
      const round = task === 'patrol' ? roundOf(from, stops) : stops;
      setOut(war, units, { ...goals[0], to: stops[0] as Spot }, ships);
      war.put({ id: war.newId('standingOrder'), kind: task, units, goals: round, ships });
    }
    return `Give standing orders to ${labelsOrCount(war, column)}`;
  }),

  /** A column that is on its way goes on to its present goal. */
  'orders.cancel': action(z.object({ order: idOf('standingOrder'), units: unitsField }), (war, { order, units }) => {
    release(war, units, [war.get(order).kind]);
    return `Cancel a standing order of ${labelsOrCount(
      war,
      units.map((id) => war.get(id)),
    )}`;
  }),
};

function hold(war: Draft, units: Id<'unit'>[]): void {
  for (const march of marchesOf(war, units)) {
    haltMarch(war, { ...march, units: march.units.filter((id) => units.includes(id)) });
  }
  war.put({ id: war.newId('standingOrder'), kind: 'hold', units });
}

function marchesOf(war: War, units: readonly Id<'unit'>[]): March[] {
  return [...new Set(units.flatMap((id) => marchOf(war, id) ?? []))];
}

/** The march that these units make up, with no others. */
function wholeMarch(war: War, units: readonly Id<'unit'>[]): March | undefined {
  const [march] = marchesOf(war, units);
  return march?.units.length === units.length && units.every((id) => march.units.includes(id)) ? march : undefined;
}

/** Null for a column that is on a road off the map, or in the field. */
function startOf(war: War, column: readonly Unit[]): Spot | null {
  const routed = column.filter(({ status }) => status === 'routed');
  if (routed.length > 0)
    refuse(inWordsOf(war, `Rally ${someOf(war, routed)} first: a routed {unit} keeps to no route`), 'units');
  return column.map((unit) => spotOf(war, unit)).find((spot) => spot) ?? null;
}

/** Tries each later leg today, so that a missing route or distance is told while it can be mended. */
function checkedGoals(war: Draft, column: Unit[], from: Spot | null, goals: readonly Goal[], ships: boolean): Spot[] {
  if (goals.length === 0) refuse('Give a goal', 'goals');
  const stops = goals.map(({ to }, row) => givenSpot(war, to, `goals.${row}.to`));
  for (const [row, to] of stops.entries()) {
    const last = stops[row - 1];
    if (to === (last ?? from)) refuse(`They would be at ${spotName(war, to)} already`, `goals.${row}.to`);
    if (!last) continue;
    const hexes = goals[row]?.hexes;
    if (!isPlace(to) && isPlace(last) && !war.get(last).hex)
      refuse(`${spotName(war, last)} is not on the map`, `goals.${row}.to`);
    const way = forGoal(row, () => wayBetween(war, column, last, to, { hexes, ships }));
    if (way.course || !hexes) continue;
    if (!isPlace(last) || !isPlace(to)) refuse(`${spotName(war, to)} is not on the map`, `goals.${row}.to`);
    rememberDistance(war, last, to, way);
  }
  return stops;
}

/** Out and back the same way, unless the last goal is the start. */
function roundOf(from: Spot | null, stops: readonly Spot[]): Spot[] {
  if (stops.at(-1) === from) return [...stops];
  const back = [...stops.slice(0, -1).toReversed(), ...(from ? [from] : [])];
  if (back.length === 0) refuse('They stand at no place, so a patrol needs a second goal', 'goals');
  return [...stops, ...back];
}

/** A column that is bound for the first goal already keeps its route. */
function setOut(war: Draft, units: Id<'unit'>[], goal: Goal, ships: boolean): void {
  const march = wholeMarch(war, units);
  const isBound = march && spotAt(war, march.to) === goal.to && (march.course?.gait === 'ships') === ships;
  if (isBound) return;
  forGoal(0, () =>
    march
      ? carryOut(war, marchActions['march.redirect'], { march: march.id, ...goal, ships })
      : carryOut(war, marchActions['march.begin'], { units, ...goal, ships }),
  );
}

/** Puts a march's refusal beside the goal that it is about. */
function forGoal<T>(row: number, work: () => T): T {
  const result = attempt(work);
  if (result.ok || result.failure.kind !== 'refused') return unwrap(result);
  const { message, field } = result.failure;
  return refuse(message, field === 'to' || field === 'hexes' ? `goals.${row}.${field}` : field);
}
