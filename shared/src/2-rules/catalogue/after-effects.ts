import { DISEASE, ENERGY_DRAIN } from '../entries/abilities/afflictions';
import { HEALING_POTIONS } from '../entries/resources';
import type { FighterApi } from '../model/fighter-api';

/** What the catalogue's entries leave on a unit once its battle is over. */
export interface AfterEffects {
  potionsDrunk: number;
  /** It was hit by Disease in this battle. */
  infected: boolean;
  /** It was hit by Energy Drain in this battle. */
  drained: boolean;
}

export function afterEffectsOf(self: FighterApi): AfterEffects {
  return {
    potionsDrunk: potionsDrunkBy(self),
    infected: self.tally(DISEASE.id) > 0,
    drained: self.tally(ENERGY_DRAIN.id) > 0,
  };
}

export function potionsDrunkBy(self: FighterApi): number {
  return self.tally(HEALING_POTIONS.id);
}
