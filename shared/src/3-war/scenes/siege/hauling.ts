import { z } from 'zod';
import { whole } from '../../../1-core/values/fields';
import type { War } from '../../campaign/war';
import { burdenedSpeed, carrierSchema, heavyLoadOf, type Load, loadOf } from './carrying';

const DRAGGING_SPEED = 5;

export const haulSchema = z.object({
  weight: whole(1, 1_000_000),
  distance: whole(5, 100_000),
  team: carrierSchema.extend({ count: whole(1, 999) }),
});

interface Haulage {
  /** The weight that the team feels. */
  burden: number;
  heavyLoad: number;
  load: Load;
  /** Feet a round. */
  speed: number;
  rounds: number;
}

export function haulageOf(war: War, wheels: boolean, { weight, distance, team }: z.infer<typeof haulSchema>): Haulage {
  const burden = wheels ? weight / 4 : weight;
  const heavyLoad = heavyLoadOf(war, team) * team.count;
  const load = loadOf(burden, heavyLoad);
  const speed = load === 'light' ? team.speed : burden <= heavyLoad ? burdenedSpeed(team.speed) : DRAGGING_SPEED;
  return { burden, heavyLoad, load, speed, rounds: Math.ceil(distance / speed) };
}
