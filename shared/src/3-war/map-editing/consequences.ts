import { hexName } from '../../1-core/hexes/hex';
import { counted, listed, plain } from '../../1-core/text/format';
import type { Id } from '../../1-core/values/ids';
import type { Done } from '../campaign/action';
import type { Draft } from '../campaign/draft';
import type { War } from '../campaign/war';
import { marchOf } from '../forces/engagements';
import { someOf } from '../forces/labels';
import type { Unit } from '../forces/unit-records';
import { groundOf } from '../map/chunks';
import { terrainAt } from '../map/ground';
import { gaitOf } from '../marches/pace';
import { daysLeft } from '../marches/progress';
import type { Place } from '../realm/records';
import { hexOfSpot, spotName } from '../realm/spots';
import { columnOf, unitsBySpot } from '../realm/whereabouts';

/**
 * Makes a change to the map that may upset what stands on it. `change` gives a sentence for each thing that it upset.
 * Those, and whatever it has put under water, are one caution. The value tells of marches that take more or fewer days.
 */
export function alterMap(war: Draft, label: string, change: () => string[]): Done<string[]> {
  const [sunkBefore, daysBefore] = [inWater(war), daysOfMarches(war)];
  const upsets = change();
  const known = new Set([...sunkBefore.places, ...sunkBefore.units].map(({ id }) => id));
  const sunk = inWater(war);
  const places = sunk.places.filter(({ id }) => !known.has(id));
  const units = sunk.units.filter(({ id }) => !known.has(id));
  const cautions = [
    ...(places.length > 0 ? [`${somePlaces(places)} would stand in water.`] : []),
    ...(units.length > 0 ? [`${someOf(war, units)} would stand in water.`] : []),
    ...upsets,
  ];
  war.caution(cautions, [], 'loss');
  const news = [...daysOfMarches(war)].flatMap(([id, days]) => {
    const before = daysBefore.get(id) ?? days;
    if (before === days || !Number.isFinite(before + days)) return [];
    const march = war.get(id);
    const who = `${someOf(war, columnOf(war, march))} will reach ${spotName(war, march.to)}`;
    return `${who} in ${counted(days, 'day')}, not ${plain(before)}.`;
  });
  return { label, value: news };
}

const PLACES_NAMED = 8;

/** With their hexes, so that the chronicle keeps where they were. */
export function somePlaces(places: readonly Place[]): string {
  const names = places.map(({ name, hex }) => (hex ? `${name} (${hexName(hex)})` : name));
  const more = names.length - PLACES_NAMED;
  return listed(more > 1 ? [...names.slice(0, PLACES_NAMED), counted(more, 'other place')] : names);
}

function inWater(war: War): { places: Place[]; units: Unit[] } {
  const ground = groundOf(war);
  const isWet = (hex?: number | null): boolean => Boolean(ground && hex && terrainAt(ground, hex) === 'water');
  const sinks = (unit: Unit): boolean => (marchOf(war, unit.id)?.course?.gait ?? gaitOf(war, [unit])) === 'foot';
  return {
    places: war.all('place').filter(({ hex }) => isWet(hex)),
    units: [...unitsBySpot(war)].flatMap(([spot, units]) => (isWet(hexOfSpot(war, spot)) ? units.filter(sinks) : [])),
  };
}

function daysOfMarches(war: War): Map<Id<'march'>, number> {
  return new Map(war.all('march').flatMap((march) => (march.arrived ? [] : [[march.id, daysLeft(war, march)]])));
}
