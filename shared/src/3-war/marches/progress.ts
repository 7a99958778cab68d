import Fraction from 'fraction.js';
import type { Hex } from '../../1-core/hexes/hex';
import type { War } from '../campaign/war';
import type { Course, March } from '../realm/records';
import { hexOfSpot } from '../realm/spots';
import { exactly, fractionOf, ZERO } from './exact';
import { strideOf } from './pace';
import { costAlong, stepsAlong } from './routes';

/** How a march goes if nothing stops it. A moment is counted in days from this dawn. */
export interface MarchProgress {
  stride: Fraction | null;
  /** When each step ends. Off the map, the only step is the arrival. */
  moments: Fraction[];
  /** The march at a moment, with so many of those steps taken. */
  at(moment: Fraction, taken: number): March;
}

export function progressOf(war: War, before: March, days: number): MarchProgress {
  const march = { ...before, marched: war.day + days - 1 };
  const stride = strideOf(war, march);
  if (!stride) return { stride, moments: [ZERO], at: (_, taken) => (taken > 0 ? atGoal(war, march) : march) };
  if (stride.equals(0)) return { stride, moments: [], at: () => march };
  return march.course ? onMap(war, march, march.course, stride, days) : onRoad(war, march, stride, days);
}

/** The days until it arrives, at today's pace. */
export function daysLeft(war: War, march: March): number {
  const stride = strideOf(war, march);
  if (!stride) return 1;
  const left = march.course ? costAlong(war, march.course) : fractionOf(march.hexes - march.covered);
  return left && stride.gt(0) ? left.div(stride).ceil().valueOf() : Number.POSITIVE_INFINITY;
}

export function atGoal(war: War, { camp: _camp, ...march }: March): March {
  const { course, to, hexes } = march;
  const ended = course && { ...course, hex: hexOfSpot(war, to) ?? course.hex, steps: '', spent: '0', via: [] };
  return { ...march, covered: hexes, ...(ended && { course: ended }) };
}

function onRoad(war: War, march: March, stride: Fraction, days: number): MarchProgress {
  const arrival = fractionOf(march.hexes - march.covered).div(stride);
  const { camp: _camp, ...moving } = march;
  return {
    stride,
    moments: arrival.lte(days) ? [arrival] : [],
    at: (moment, taken) =>
      taken > 0 ? atGoal(war, march) : { ...moving, covered: exactly(march.covered + stride.mul(moment).valueOf()) },
  };
}

function onMap(war: War, march: March, course: Course, stride: Fraction, days: number): MarchProgress {
  const purse = stride.mul(days);
  /** Where it stands before each step and after the last, and how much of these days' Speed it has then paid. */
  const stages = [{ hex: course.hex, via: course.via, paid: new Fraction(course.spent).neg() }];
  let [stage] = stages as [(typeof stages)[number]];
  let barred = false;
  for (const { hex, cost } of stepsAlong(war, course)) {
    barred = !cost;
    const paid = cost && stage.paid.add(cost);
    if (!paid || paid.gt(purse)) break;
    stage = { hex, via: waypointsAfter(stage.via, hex), paid };
    stages.push(stage);
  }
  return {
    stride,
    moments: stages.slice(1).map(({ paid }) => paid.div(stride)),
    at: (moment, taken) => {
      const { hex, via, paid } = stages[taken] ?? stage;
      const steps = course.steps.slice(taken);
      const waits = steps === '' || (barred && taken === stages.length - 1);
      const spent = waits ? ZERO : stride.mul(moment).sub(paid);
      const onward = { ...course, hex, steps, via, spent: spent.toFraction() };
      return { ...march, covered: march.covered + taken, course: onward };
    },
  };
}

function waypointsAfter(via: Hex[], entered: Hex): Hex[] {
  return via[0] === entered ? via.slice(1) : via;
}
