import { asSentence } from '../../1-core/text/sentences';
import { carryOut } from '../campaign/action';
import type { Draft } from '../campaign/draft';
import type { War } from '../campaign/war';
import { battleOf, isMarching } from '../forces/engagements';
import { marchActions } from '../marches/actions';
import { columnName } from '../marches/column';
import type { March, Spot } from '../realm/records';
import { spotAt, spotName } from '../realm/spots';
import { followOrders, toursOf } from './follow';
import type { Tour } from './records';

/** Whether a column has another goal after this one, so that its arrival leaves nothing to decide. */
export function marchesOn(war: War, { units }: March): boolean {
  const onward = toursOf(war).filter((tour) => goalsAfter(war, tour).length > 0);
  return units.every((unit) => onward.some((tour) => tour.units.includes(unit)));
}

/** Whether a column waits at a goal for the next dawn, as one that teleports does. */
export function isBetweenGoals(war: War): boolean {
  return toursOf(war).some(({ units }) => !units.some((unit) => isMarching(war, unit)));
}

/** Each column that stands at its goal sets out for the next. Gives a sentence for each that cannot. */
export function marchOn(war: Draft): string[] {
  followOrders(war);
  return toursOf(war).flatMap((tour) => {
    const { id, units, ships } = tour;
    if (units.some((unit) => isMarching(war, unit) || battleOf(war, unit))) return [];
    const goals = goalsAfter(war, tour);
    const [to] = goals;
    war.remove(id);
    if (to === undefined) return [];
    const begun = war.unattended((trial) => carryOut(trial, marchActions['march.begin'], { units, to, ships }));
    if (begun.ok) {
      war.put({ ...tour, goals });
      return [];
    }
    const who = columnName(units.map((unit) => war.get(unit)));
    const news = `The standing orders of ${who} end short of ${spotName(war, to)}. ${asSentence(begun.failure.message)}`;
    war.chronicle('plan', news);
    return news;
  });
}

/** A goal comes twice in a row once a place between has been removed, and is then reached once. */
function goalsAfter(war: War, { kind, goals }: Tour): Spot[] {
  const here = spotAt(war, goals[0] as Spot);
  const next = goals.findIndex((goal) => spotAt(war, goal) !== here);
  return next < 0 ? [] : [...goals.slice(next), ...(kind === 'patrol' ? [here] : [])];
}
