import type Fraction from 'fraction.js';
import { ruleSetOf } from '../campaign/rule-set';
import type { War } from '../campaign/war';
import { unitFigures, unitNature } from '../forces/unit-figures';
import type { Unit } from '../forces/unit-records';
import { mapRulesOf } from '../map/map-rules';
import { mapOf } from '../map/records';
import type { Gait, March } from '../realm/records';
import { columnOf } from '../realm/whereabouts';
import { exactly, fractionOf } from './exact';

export const GAIT_WORDS: Record<Gait, string> = {
  foot: 'on foot',
  flight: 'by air',
  amphibious: 'by land and water',
  aquatic: 'by water',
  ships: 'on ships',
};

interface Pace {
  /** In the rules' hexes a day, over open ground. */
  speed: number;
  slowest: Unit;
}

/** A column goes at its slowest. It has no pace if every unit in it can teleport. */
export function paceOf(war: War, column: readonly Unit[]): Pace | null {
  let pace: Pace | null = null;
  for (const unit of walkersOf(war, column)) {
    const speed = marchingSpeed(war, unit);
    if (!pace || speed < pace.speed) pace = { speed, slowest: unit };
  }
  return pace;
}

/** Every march, reach and day of arrival takes a unit's pace from here. */
function marchingSpeed(war: War, unit: Unit): number {
  const speed = Math.max(0, unitFigures(war, unit).speed.value);
  return unit.scouting ? exactly(speed * mapRulesOf(war).scoutPace) : speed;
}

/** What a column can spend in a day on this map's hexes. Null if it teleports. */
export function allowanceOf(war: War, column: readonly Unit[]): Fraction | null {
  const pace = paceOf(war, column);
  return pace && allowanceAt(war, pace.speed);
}

/** The whole days that it takes to pay a cost at a Speed above 0. */
export function daysAtSpeed(war: War, cost: number, speed: number): number {
  return Math.ceil(exactly(cost / allowanceAt(war, speed).valueOf()));
}

export function allowanceAt(war: War, speed: number): Fraction {
  const { milesPerHex } = ruleSetOf(war);
  const miles = mapOf(war)?.milesPerHex ?? milesPerHex;
  return fractionOf(speed).mul(milesPerHex).div(fractionOf(miles));
}

/** A day of a march as things stand: the cost that it pays on a map, or else the hexes that it covers. */
export function strideOf(war: War, march: March): Fraction | null {
  const column = columnOf(war, march);
  if (march.course) return allowanceOf(war, column);
  const pace = paceOf(war, column);
  return pace && fractionOf(pace.speed * march.terrain);
}

export function gaitOf(war: War, column: readonly Unit[], ships = false): Gait {
  if (ships) return 'ships';
  const walkers = walkersOf(war, column);
  const natures = (walkers.length > 0 ? walkers : column).map((unit) => unitNature(war, unit).is);
  if (natures.every((is) => is.flying)) return 'flight';
  if (natures.every((is) => is.amphibious)) return 'amphibious';
  return natures.every((is) => is.aquatic || is.amphibious) ? 'aquatic' : 'foot';
}

/** Those who teleport keep up with any column, over any ground. */
function walkersOf(war: War, column: readonly Unit[]): Unit[] {
  return column.filter((unit) => !unitNature(war, unit).is.teleporting);
}
