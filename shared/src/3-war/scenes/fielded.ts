import type { Id } from '../../1-core/values/ids';
import type { BegunBattle } from '../battle/records';
import { ruleOn } from '../battle/rule-on';
import type { Draft } from '../campaign/draft';
import type { War } from '../campaign/war';
import { battleOf, hasBegun } from '../forces/engagements';

// All that the scenes ask of a battle's own code is asked here.

export function isJoined(war: War, battle: Id<'battle'>): boolean {
  return hasBegun(war.get(battle));
}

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
  const { hp = 0, enginesLost = 0 } = war.get(battle.progressId).progress.units[index] ?? {};
  return { battle, index, hp, enginesLost };
}

export function loseHpInBattle(war: Draft, { battle, index, hp }: Fielded, lost: number): void {
  ruleOn(war, battle.id, { kind: 'hp', unit: index, hp: Math.max(0, hp - lost) });
}

export function loseEngineInBattle(war: Draft, { battle, index }: Fielded): void {
  ruleOn(war, battle.id, { kind: 'loseEngine', unit: index });
}
