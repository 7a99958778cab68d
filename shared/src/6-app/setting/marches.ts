import { z } from 'zod';
import { directionTo } from '../../1-core/hexes/grid';
import { type Hex, hexName } from '../../1-core/hexes/hex';
import type { Id } from '../../1-core/values/ids';
import { refuse } from '../../1-core/values/result';
import type { War } from '../../3-war/campaign/war';
import { marchOf } from '../../3-war/forces/engagements';
import { requireGround } from '../../3-war/map/chunks';
import { beginMarch } from '../../3-war/marches/orders';
import { routeOf, stepsAlong } from '../../3-war/marches/routes';
import { type Course, distanceFields, type March } from '../../3-war/realm/records';
import { hexOfSpot, isPlace } from '../../3-war/realm/spots';
import { spotOf } from '../../3-war/realm/whereabouts';
import { flag, list, object, text } from '../../5-papers/json/fields';
import { name, spot, type UnitNames, unlessEmpty, type WrittenSpot, writeSpot, writtenHexes } from './fields';
import type { SettingSetup } from './setup';

/** How a column gets there, whether its goal is a unit's `marchTo` or a march's `to`. */
export const wayFields = {
  via: list(spot, 'waypoints', 100).optional(),
  ships: flag.optional(),
  hexes: distanceFields.hexes.optional(),
  terrain: distanceFields.terrain.optional(),
};
type Way = z.output<z.ZodObject<typeof wayFields>>;

export const columnField = list(name, 'units', 2000).min(1, 'List at least one unit');

/** A column of several units, or one that is part of the way there. */
export const marchField = object({
  units: columnField,
  to: spot,
  ...wayFields,
  from: spot.optional(),
  covered: z.number('Give the hexes that are behind it').min(0).optional(),
  route: writtenHexes.optional(),
  spent: text.regex(/^\d{1,60}(\/[1-9]\d{0,59})?$/, 'Write it as “2” or “7/3”').optional(),
  camp: name.optional(),
});
type WrittenMarch = z.output<typeof marchField>;

export function marchAlone(
  setup: SettingSetup,
  given: Way & { name: string; marchTo?: WrittenSpot | null },
  at: string,
): void {
  if (given.marchTo != null) setOut(setup, [setup.id('unit', given.name, at)], given.marchTo, given, at, 'marchTo');
  else if (given.via || given.hexes || given.terrain) refuse('It has a way to go, but no “marchTo”', at);
}

export function marchTogether(setup: SettingSetup, given: WrittenMarch, at: string): void {
  const units = given.units.map((unit, place) => setup.id('unit', unit, `${at}.units.${place}`));
  const twice = units.findIndex((unit) => marchOf(setup.war, unit));
  if (twice >= 0) refuse(`${given.units[twice]} is given two marches`, `${at}.units.${twice}`);
  const march = setup.war.get(
    resumeByDistance(setup, units, given, at) ?? setOut(setup, units, given.to, given, at, 'to'),
  );
  if (!march.arrived) setup.arrange(at, (war) => war.put(underWay(setup, march, given, at)));
}

function setOut(
  setup: SettingSetup,
  units: Id<'unit'>[],
  goal: WrittenSpot,
  way: Way,
  at: string,
  key: string,
): Id<'march'> {
  const via = way.via?.map((each, place) => {
    const within = `${at}.via.${place}`;
    return hexOfSpot(setup.war, setup.spot(each, within)) ?? refuse(`${each} is not on the map`, within);
  });
  const { ships, hexes, terrain } = way;
  const to = setup.spot(goal, `${at}.${key}`);
  return setup.act('march.begin', { units, to, via, ships, hexes, terrain }, `${at}.${key}`);
}

/** A column may be on its way by distance although both ends are pinned, as when the map has no route between them. */
function resumeByDistance(
  setup: SettingSetup,
  units: Id<'unit'>[],
  given: WrittenMarch,
  at: string,
): Id<'march'> | undefined {
  const { hexes, terrain = 1, covered, route } = given;
  if (hexes === undefined || covered === undefined || route) return undefined;
  const column = units.map((unit) => setup.war.get(unit));
  const [from, to] = [column[0] && spotOf(setup.war, column[0]), setup.spot(given.to, `${at}.to`)];
  if (!from || !isPlace(to) || from === to || !hexOfSpot(setup.war, from) || !hexOfSpot(setup.war, to))
    return undefined;
  return setup.arrange(at, (war) => beginMarch(war, column, { from, to, hexes, terrain, covered: 0 }));
}

function underWay(setup: SettingSetup, march: March, given: WrittenMarch, at: string): March {
  const { covered = 0 } = given;
  const from = given.from === undefined ? march.from : setup.spot(given.from, `${at}.from`);
  if (march.course) {
    const course = courseOf(setup, march, march.course, given, at);
    return { ...march, from, covered, course, hexes: Math.round(covered) + course.steps.length };
  }
  if (covered >= march.hexes) refuse(`The whole march is ${march.hexes} hexes`, `${at}.covered`);
  return { ...march, from, covered, ...(given.camp && { camp: setup.id('place', given.camp, `${at}.camp`) }) };
}

/** Of several routes that cost the same, a saved column keeps to the one that it was on. */
function courseOf(
  setup: SettingSetup,
  march: March,
  planned: Course,
  { route, spent = '0' }: WrittenMarch,
  at: string,
): Course {
  const { war } = setup;
  const ahead = route?.map((hex, place) => setup.hex(hex, `${at}.route.${place}`)) ?? routeOf(war, march).slice(1);
  const steps = ahead.map((hex, place) => {
    const last: Hex = ahead[place - 1] ?? planned.hex;
    const side = directionTo(requireGround(war).grid, last, hex);
    return side ?? refuse(`${hexName(hex)} is not beside ${hexName(last)}`, `${at}.route.${place}`);
  });
  if (ahead.at(-1) !== hexOfSpot(war, march.to)) refuse('The route must end at the march’s goal', `${at}.route`);
  const course = { ...planned, steps: steps.join(''), spent };
  const costs = [...stepsAlong(war, course)];
  const barred = costs.find(({ cost }) => !cost);
  if (barred) refuse(`The column cannot enter ${hexName(barred.hex)}`, `${at}.route`);
  if (costs[0]?.cost?.lt(spent)) refuse('That is more than its next step costs', `${at}.spent`);
  return course;
}

export function writeMarches(war: War, names: UnitNames): z.input<typeof marchField>[] {
  return war.all('march').flatMap((march) => {
    const { course, from, covered, camp } = march;
    const units = march.units.flatMap((unit) => names.get(unit) ?? []);
    if (march.arrived || covered >= march.hexes || units.length === 0) return [];
    const way = course
      ? {
          via: unlessEmpty(course.via.map(hexName)),
          ships: course.gait === 'ships' || undefined,
          from: from === null ? undefined : writeSpot(war, from),
          route: unlessEmpty(routeOf(war, march).slice(1).map(hexName)),
          spent: course.spent,
        }
      : { hexes: march.hexes, terrain: march.terrain, camp: camp && war.get(camp).name };
    return { units, to: writeSpot(war, march.to), ...way, covered };
  });
}
