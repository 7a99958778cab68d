import type { Figure } from '../../../1-core/figures/figure';
import { plain } from '../../../1-core/text/format';
import type { War } from '../../campaign/war';
import { cellsOf, rowIds } from '../../rule-tables/table';
import { moraleAndAuraTerms } from '../auras/gains';
import { fixed, nonZeroFigure, rulings } from '../d20';
import { incrementsTo, rangeTerm } from '../field/range';
import { absenceOf } from '../morale/combatant';
import { burdenedSpeed, heavyLoadOf, type Load, loadOf } from '../siege/carrying';
import type { Drop, Manoeuvrability } from './records';
import { FALLING } from './tables';

const INCREMENT = 50;
const HIGHEST_AIMED = 250;
const MOST_DICE = 20;
const POUNDS_A_DIE = 200;

const CLUMSINESS: Record<Manoeuvrability, number> = { perfect: 0, good: 0, average: -2, poor: -4, clumsy: -6 };

export const GIANT_EAGLE: NonNullable<Drop['flyer']> = {
  strength: 18,
  size: 'Large',
  fourLegs: false,
  speed: 80,
  manoeuvrability: 'average',
  dive: 0,
};

export const DROP_DEFAULTS: Drop = {
  name: 'Giant eagle',
  bomber: null,
  attack: 6,
  flyer: GIANT_EAGLE,
  weight: 150,
  altitude: 100,
  marks: [],
  modifiers: [],
};

export interface DropPlan {
  increments: number;
  /** Null from so high that it always scatters. */
  attack: Figure | null;
  ac: Figure;
  /** How many d6. */
  dice: number;
  flight: { load: Load; heavyLoad: number; speed: number } | null;
  /** What a dive asks of the GM at the table. */
  notes: string[];
  cautions: string[];
}

/** The d6 that an object deals after a fall. */
export function fallingDice(war: War, weight: number, fall: number): number {
  const bands = rowIds(FALLING)
    .map((row) => cellsOf(war, FALLING, row))
    .sort((a, b) => b.pounds - a.pounds);
  const band = bands.find(({ pounds }) => weight >= pounds);
  const falls = band ? Math.floor(fall / band.feet) : 0;
  const forWeight = band === bands[0] && falls > 0 ? Math.max(0, Math.floor(weight / POUNDS_A_DIE) - 1) : 0;
  return Math.min(MOST_DICE, falls + forWeight);
}

export function planDrop(war: War, drop: Drop): DropPlan {
  const { name, flyer, weight, altitude } = drop;
  const bomber = drop.bomber ? war.get(drop.bomber) : undefined;
  const increments = incrementsTo(altitude, INCREMENT);
  const dive = flyer?.dive ?? 0;
  const attack = nonZeroFigure(
    { label: 'Ranged attack', amount: drop.attack },
    { label: 'Improvised weapon', amount: -4 },
    rangeTerm(war, 'dropped-objects', increments),
    flyer && { label: `Manoeuvrability, ${flyer.manoeuvrability}`, amount: CLUMSINESS[flyer.manoeuvrability] },
    dive > 0 && { label: 'Diving', amount: 2 },
    ...moraleAndAuraTerms(war, bomber, 'ranged attacks'),
    ...rulings(drop.modifiers),
  );
  const flight = flyer && flightOf(war, flyer, weight);
  const notes = dive > 0 ? [`A dive is a charge: ${name} has −2 AC until its next turn.`] : [];
  if (flyer && dive > 0 && CLUMSINESS[flyer.manoeuvrability] <= CLUMSINESS.poor) {
    notes.push(`A ${flyer.manoeuvrability} flyer must leave itself room to pull out.`);
  }
  const absence = bomber && absenceOf(bomber);
  const cautions = absence ? [`${bomber.name} ${absence}.`] : [];
  if (flight && weight > flight.heavyLoad)
    cautions.push(`${name} can carry ${plain(flight.heavyLoad)} lb aloft, not ${plain(weight)} lb.`);
  return {
    increments,
    attack: altitude > HIGHEST_AIMED ? null : attack,
    ac: fixed('A square', 5),
    dice: fallingDice(war, weight, altitude + dive),
    flight,
    notes,
    cautions,
  };
}

function flightOf(war: War, flyer: NonNullable<Drop['flyer']>, weight: number): DropPlan['flight'] {
  const heavyLoad = heavyLoadOf(war, flyer);
  const load = loadOf(weight, heavyLoad);
  return { load, heavyLoad, speed: load === 'light' ? flyer.speed : burdenedSpeed(flyer.speed) };
}
