import type { Id } from '../../1-core/values/ids';
import { marchOf } from '../../3-war/forces/engagements';
import { isUnderArms } from '../../3-war/forces/unit';
import type { Unit } from '../../3-war/forces/unit-records';
import { meetingsOf } from '../../3-war/marches/meetings';
import type { Spot } from '../../3-war/realm/records';
import { spotOf } from '../../3-war/realm/whereabouts';
import { FIRST_LEVIES, LATER_LEVIES } from './cast';
import type { SampleStage } from './stage';

const LONGEST_WAIT = 10;
const LEVIES = [...FIRST_LEVIES, ...Object.values(LATER_LEVIES).flat()];

/** Those of one polity who start from one spot go as a column. */
export function march({ play }: SampleStage, units: readonly Unit[], to: Spot): void {
  const columns = new Map<string, Id<'unit'>[]>();
  for (const unit of units) {
    const [from, going] = [spotOf(play.war, unit), marchOf(play.war, unit.id)];
    const key = `${unit.polity} ${from}`;
    if (from !== to && going?.to !== to) columns.set(key, [...(columns.get(key) ?? []), unit.id]);
  }
  for (const column of columns.values()) play.act('march.begin', { units: column, to }, { overrule: true });
}

/** Each unit that stands idle in the field, other than these, goes back to where it was raised. */
export function marchHome(stage: SampleStage, staying: readonly Unit[]): void {
  const { war } = stage.play;
  const idle = war
    .all('unit')
    .filter((unit) => unit.polity && isUnderArms(unit) && !marchOf(war, unit.id))
    .filter((unit) => !staying.some(({ id }) => id === unit.id));
  const homeOf = ({ name }: Unit): string | undefined => LEVIES.find(({ troops }) => troops.name === name)?.place;
  for (const home of new Set(LEVIES.map(({ place }) => place))) {
    march(
      stage,
      idle.filter((unit) => homeOf(unit) === home),
      stage.id('place', home),
    );
  }
}

/** Time passes, and foes who cross paths anywhere but on the appointed field go their ways. */
export function passDaysUntil(stage: SampleStage, day: number, field?: Spot): void {
  const { play } = stage;
  while (play.war.day < day) {
    stage.pass(play.war.all('march').length > 0 ? 1 : day - play.war.day);
    for (const { spot } of meetingsOf(play.war)) if (spot !== field) play.act('meeting.pass', { spot });
  }
}

/** Waits for units to reach a spot. Gives those that have, and are still fit. */
export function gather(stage: SampleStage, units: readonly Unit[], spot: Spot): Unit[] {
  const { war } = stage.play;
  const fit = (): Unit[] => units.map(({ id }) => war.get(id)).filter(({ status }) => status === 'active');
  const isThere = (unit: Unit): boolean => spotOf(war, unit) === spot;
  for (let days = 0; days < LONGEST_WAIT && !fit().every(isThere); days++) passDaysUntil(stage, war.day + 1, spot);
  return fit().filter(isThere);
}
