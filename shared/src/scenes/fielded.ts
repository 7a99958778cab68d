import { battleOf } from '../battle/battle-of';
import type { BegunBattle } from '../battle/records';
import type { Id } from '../campaign/ids';
import type { War } from '../campaign/war';

interface Fielded {
  battle: BegunBattle;
  /** Its number in the battle. */
  index: number;
  hp: number;
  enginesLost: number;
}

/** A unit in a battle is the battle's to change until the aftermath, so a scene must tell the battle instead. */
export function fieldedAs(war: War, unit: Id<'unit'>): Fielded | null {
  const battle = battleOf(war, unit);
  if (!battle) return null;
  const index = battle.setup.units.findIndex(({ ref }) => ref === unit);
  const { hp = 0, enginesLost = 0 } = war.get(battle.fray).progress.units[index] ?? {};
  return { battle, index, hp, enginesLost };
}
