import type { Hex } from '../../1-core/hexes/hex';
import type { Draft } from '../campaign/draft';
import type { War } from '../campaign/war';
import { marchOf } from '../forces/engagements';
import { someOf } from '../forces/labels';
import { isUnderArms } from '../forces/unit';
import type { Unit } from '../forces/unit-records';
import { columnName } from '../marches/column';
import type { Spot } from '../realm/records';
import { isPlace, placeAt, spotAt } from '../realm/spots';
import { spotOf } from '../realm/whereabouts';
import type { StandingOrder, Tour } from './records';
import { release } from './release';

const ORDER_NAMES = { hold: 'hold', march: 'march on', patrol: 'patrol', fallBack: 'fall back' };

export function toursOf(war: War): Tour[] {
  return war.all('standingOrder').filter((order) => 'goals' in order);
}

/**
 * Keeps the orders true to whatever has just happened, so that no other rule need know of them. A removed place is
 * passed over, and a unit that has been halted, beaten back or sent elsewhere is freed from its order.
 */
export function followOrders(war: Draft): void {
  for (const tour of toursOf(war)) {
    const goals = tour.goals.filter((goal) => !isPlace(goal) || war.find(goal));
    if (goals.length === tour.goals.length) continue;
    setGoals(war, tour, goals);
    const who = columnName(tour.units.map((id) => war.get(id)));
    war.chronicle('plan', `A place that has been removed is struck from the standing orders of ${who}.`);
  }
  for (const order of war.all('standingOrder')) {
    const strays = order.units.map((id) => war.get(id)).filter((unit) => !keepsTo(war, unit, order));
    if (strays.length === 0) continue;
    release(
      war,
      strays.map(({ id }) => id),
      [order.kind],
    );
    const freed = strays.filter(isUnderArms);
    if (freed.length > 0)
      war.chronicle('plan', `The standing order to ${ORDER_NAMES[order.kind]} ends for ${columnName(freed)}.`);
  }
}

/** Gives each order its hexes on a changed map, while the old one is still the campaign's. */
export function moveOrders(war: Draft, destination: (old: Hex) => Hex | null): string[] {
  return toursOf(war).flatMap((tour) => {
    const goals = tour.goals.flatMap((goal) =>
      isPlace(goal) ? goal : (placeAt(war, goal)?.id ?? destination(goal) ?? []),
    );
    setGoals(war, tour, goals);
    const who = someOf(
      war,
      tour.units.map((id) => war.get(id)),
    );
    return goals.length < tour.goals.length ? `The standing orders of ${who} would lose a goal.` : [];
  });
}

function setGoals(war: Draft, tour: Tour, goals: Spot[]): void {
  if (goals.length > 0) war.put({ ...tour, goals });
  else war.remove(tour.id);
}

function keepsTo(war: War, unit: Unit, order: StandingOrder): boolean {
  if (!isUnderArms(unit)) return false;
  if (order.kind === 'fallBack') return true;
  const march = marchOf(war, unit.id);
  if (order.kind === 'hold') return !march;
  const bound = march ? spotAt(war, march.to) : spotOf(war, unit);
  return unit.status !== 'routed' && bound === spotAt(war, order.goals[0] as Spot);
}
