import { deepEqual } from 'fast-equals';
import { z } from 'zod';
import { nameField } from '../../1-core/values/fields';
import { type Id, idOf } from '../../1-core/values/ids';
import { refuse } from '../../1-core/values/result';
import { action } from '../campaign/action';
import type { Draft } from '../campaign/draft';
import { inWordsOf } from '../campaign/rule-set';
import type { War } from '../campaign/war';
import { marchOf } from '../forces/engagements';
import { labelOf, someOf } from '../forces/labels';
import { absenceCautions } from '../forces/plans';
import { subjectsOf, unitsField, unitsToChange } from '../forces/selection';
import { setStealth, stealthFields } from '../forces/stealth';
import { unitNature } from '../forces/unit-figures';
import type { Unit } from '../forces/unit-records';
import { addPlace } from '../realm/place-actions';
import { distanceFields, type March, type Spot, spotSchema, waypointsField } from '../realm/records';
import { siegeHolding } from '../realm/sieges';
import { givenSpot, spotAt, spotName } from '../realm/spots';
import { areHostile, columnOf, spotNamed, spotOf } from '../realm/whereabouts';
import { stoppingPlace } from './camps';
import { meetingAt } from './meetings';
import { beginMarch, haltMarch, redirectMarch, turnBack, type Way, wayBetween } from './orders';
import { paceOf } from './pace';

const oneMarch = z.object({ march: idOf('march') });

const goalSchema = z.object({
  /** A spot, or the name of a place or a hex. A name that is new makes a place. */
  to: z.union([spotSchema, z.object({ name: nameField })], 'Say where they are going'),
  via: waypointsField.default([]),
  ships: z.boolean().optional(),
  /** For a march that is not on the map. Without them it takes the distance that is remembered. */
  hexes: distanceFields.hexes.optional(),
  terrain: distanceFields.terrain.optional(),
});

const beginningSchema = goalSchema.extend({ units: unitsField, ...stealthFields });

export const marchActions = {
  /** On the map, it also takes units out of the columns that they are in. */
  'march.begin': action(beginningSchema, (war, { units, to, scouting, hidden, ...options }) => {
    const column = setStealth(war, unitsToChange(war, units), { scouting, hidden });
    const goal = spotCalled(war, to);
    const from = column.map((unit) => spotOf(war, unit)).find((spot) => spot) ?? null;
    for (const unit of column) requireFreeToMarch(war, unit, goal, options.via.length > 0);
    const way = wayBetween(war, column, from, goal, options);
    requireSomeWay(war, column, way);
    requireNewRoute(war, column, way);
    war.caution([...columnCautions(war, column, way), ...absenceCautions(war, column, goal)], subjectsOf(column));
    return { label: `March to ${spotName(war, goal)}`, value: beginMarch(war, column, way) };
  }),

  'march.redirect': action(goalSchema.extend(oneMarch.shape), (war, { march: id, to, ...options }) => {
    const march = underWay(war, id);
    const column = unitsToChange(war, march.units);
    const goal = spotCalled(war, to);
    const name = spotName(war, goal);
    const ships = options.ships ?? march.course?.gait === 'ships';
    const way = wayBetween(war, column, stoppingPlace(war, march), goal, { ...options, ships });
    requireSomeWay(war, column, way);
    requireNewRoute(war, column, way);
    war.caution(absenceCautions(war, column, goal), subjectsOf(column));
    redirectMarch(war, march, way, `Turned for ${name}`);
    return { label: `March to ${name}`, value: id };
  }),

  /** Off the map, a column that has left its starting place stops in a camp on the way. */
  'march.halt': action(oneMarch.extend({ camp: nameField.optional() }), (war, input) => {
    const march = underWay(war, input.march);
    const spot = input.camp && !march.course ? spotCalled(war, { name: input.camp }) : stoppingPlace(war, march);
    const column = columnOf(war, march);
    war.caution(absenceCautions(war, column, spot), subjectsOf(column));
    haltMarch(war, march, spot);
    return `Halt ${someOf(war, column)}`;
  }),

  /** `to` is the goal that the GM was looking at, so that a repeated request turns the column once. */
  'march.turnBack': action(oneMarch.extend({ to: spotSchema.optional() }), (war, input) => {
    const march = underWay(war, input.march);
    if (input.to && input.to !== march.to) refuse('The column has already turned back');
    turnBack(war, march);
    const column = columnOf(war, march);
    const { to } = war.get(march.id);
    war.caution(absenceCautions(war, column, to), subjectsOf(column));
    return `Turn back for ${spotName(war, to)}`;
  }),
};

function spotCalled(war: Draft, to: Spot | { name: string }): Spot {
  if (typeof to !== 'object') return givenSpot(war, to, 'to');
  const known = spotNamed(war, to.name);
  return known ? givenSpot(war, known, 'to') : addPlace(war, to.name, null).id;
}

function underWay(war: War, id: Id<'march'>): March {
  const march = war.get(id);
  return march.arrived ? refuse('That march is over') : march;
}

function requireFreeToMarch(war: War, unit: Unit, goal: Spot, roundabout: boolean): void {
  const march = marchOf(war, unit.id);
  const label = labelOf(war, unit);
  if (march && !march.course) refuse(`${label} is already on the march. Halt it first`, 'units');
  if (!roundabout && spotOf(war, unit) === goal) refuse(`${label} is already at ${spotName(war, goal)}`, 'to');
}

/** So that a repeated request is carried out once. */
function requireNewRoute(war: War, column: readonly Unit[], { to, course }: Way): void {
  const [march, ...others] = new Set(column.map(({ id }) => marchOf(war, id)));
  if (!march || others.length > 0 || march.units.length > column.length) return;
  if (spotAt(war, march.to) === to && deepEqual(march.course, course))
    refuse('The column is already on that route', 'to');
}

function requireSomeWay(war: War, column: readonly Unit[], { from, to, hexes, course }: Way): void {
  if (course ? hexes === 0 : from === to) {
    refuse(`${someOf(war, column)} would not move, being at ${spotName(war, to)} already`, 'to');
  }
}

function columnCautions(war: War, column: readonly Unit[], { from, course }: Way): string[] {
  const polities = [...new Set(column.map(({ polity }) => polity))];
  const apart = new Set(column.flatMap((unit) => spotOf(war, unit) ?? [])).size > 1;
  const hostile = polities.some((one) => polities.some((other) => areHostile(war, one, other)));
  const shutIn = column.filter(({ id }) => siegeHolding(war, id));
  const holds = war.all('standingOrder').filter(({ kind }) => kind === 'hold');
  const holding = column.filter(({ id }) => holds.some(({ units }) => units.includes(id)));
  const stranded = column.filter((unit) => {
    const { is } = unitNature(war, unit);
    return course?.gait === 'foot' && is.aquatic && !is.amphibious;
  });
  return [
    apart && inWordsOf(war, 'These {units} stand in different places, and a column sets out from one.'),
    hostile && inWordsOf(war, 'These {units} are hostile to each other.'),
    holding.length > 0 && `This would end the standing order of ${someOf(war, holding)} to hold.`,
    shutIn.length > 0 &&
      `A siege shuts in ${someOf(war, shutIn)}, and nobody marches out without a battle. Make a sortie.`,
    stranded.length > 0 &&
      inWordsOf(war, `This column would take ${someOf(war, stranded)} over land, and Aquatic {units} keep to water.`),
    !paceOf(war, column) &&
      meetingAt(war, from) &&
      inWordsOf(war, 'These {units} would teleport out of a meeting that is not settled.'),
  ].filter((caution) => typeof caution === 'string');
}
