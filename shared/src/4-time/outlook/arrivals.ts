import type { Id } from '../../1-core/values/ids';
import type { War } from '../../3-war/campaign/war';
import { isMarching } from '../../3-war/forces/engagements';
import { battleHolding } from '../../3-war/marches/column';
import { daysLeft } from '../../3-war/marches/progress';
import type { March } from '../../3-war/realm/records';
import { columnOf } from '../../3-war/realm/whereabouts';
import { toursOf } from '../../3-war/standing-orders/follow';
import { marchesOn } from '../../3-war/standing-orders/tours';
import { type Assumptions, foreseen, futureOf, HORIZON_WEEKS, lookAhead, stepsBearingOn } from './look-ahead';

/** The day on which a column will stand at its goal, or else the words for why it will not. */
export type Arrival = { day: number } | { day: null; why: string };
export type Arrivals = ReadonlyMap<Id<'march'>, Arrival>;

/** For each march, found by passing the days as play will, enemies aside. Taxes count at their average, should pay hang on them. */
export function arrivalsOf(present: War, assumptions: Assumptions = {}): Arrivals {
  const arrivals = new Map<Id<'march'>, Arrival>();
  const war = futureOf(present);
  let awaited = present.all('march').map(({ id }) => id);
  const passage = { ...foreseen(war, assumptions), enemiesAside: true };
  const days = lookAhead(war, stepsBearingOn('arrivals'), passage, assumptions.weeks);
  do {
    for (const id of awaited) {
      const end = endOf(war, present.get(id));
      if (end) arrivals.set(id, end);
    }
    awaited = awaited.filter((id) => !arrivals.has(id));
  } while (awaited.length > 0 && !days.next().done);

  const distant = `More than ${assumptions.weeks ?? HORIZON_WEEKS} weeks away`;
  for (const id of awaited)
    arrivals.set(id, { day: null, why: Number.isFinite(daysLeft(war, war.get(id))) ? distant : 'At a standstill' });
  return arrivals;
}

/** The same for one march, which is quicker, since the others need not be followed. */
export function arrivalOf(present: War, march: Id<'march'>, assumptions?: Assumptions): Arrival | undefined {
  const alone = futureOf(present);
  for (const { id } of present.all('march')) if (id !== march) alone.remove(id);
  const column = present.find(march)?.units ?? [];
  for (const { id, units } of toursOf(present)) if (!units.some((unit) => column.includes(unit))) alone.remove(id);
  return arrivalsOf(alone, assumptions).get(march);
}

/** The marches under way that will have ended by a day, with no goal to go on to, the soonest first. */
export function arrivalsBy(war: War, arrivals: Arrivals, until: number): { march: March; day: number }[] {
  return war
    .all('march')
    .map((march) => ({ march, day: arrivals.get(march.id)?.day ?? Number.POSITIVE_INFINITY }))
    .filter(({ march, day }) => !march.arrived && day <= until && !marchesOn(war, march))
    .sort((a, b) => a.day - b.day);
}

function endOf(war: War, today: March): Arrival | null {
  const march = war.find(today.id);
  if (!march) {
    if (today.units.some((unit) => isMarching(war, unit)))
      return { day: null, why: 'The agenda sends it elsewhere first' };
    const halts = columnOf(war, today).some(({ status }) => status !== 'rebelled');
    return {
      day: null,
      why: halts ? 'Has no way left to its goal' : 'Will break up on the way, for want of pay or Morale',
    };
  }
  if (march.arrived) return { day: war.day };
  const battle = battleHolding(war, march);
  return battle ? { day: null, why: `Held until ${battle.name} is concluded` } : null;
}
