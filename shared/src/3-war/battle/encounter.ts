import type { z } from 'zod';
import type { War } from '../campaign/war';
import { battleOf } from '../forces/engagements';
import type { Place } from '../realm/records';
import { encounterAt, unitsAt } from '../realm/whereabouts';
import { bySide, otherSide } from './naming';
import type { planInputSchema } from './planning';

/** The battle that the free units at a place would fight, as the input of `battle.plan`. */
export function planAt(war: War, place: Place): z.input<typeof planInputSchema> {
  const free = unitsAt(war, place.id).filter(({ id }) => !battleOf(war, id));
  const sides = encounterAt(war, place, free)?.sides ?? [[], free];
  // Routed units may only defend: they stay behind, or if there is nobody else it is they who are attacked.
  const fit = sides[0].filter(({ status }) => status !== 'routed');
  const cornered = sides[0].length > 0 && fit.length === 0;
  const units = bySide((side) => (cornered ? sides[otherSide(side)] : side === 0 ? fit : sides[1]));
  return {
    place: place.id,
    sides: bySide((side) => ({ units: units[side].map(({ id }) => id), ...(cornered && { defense: null }) })),
  };
}
