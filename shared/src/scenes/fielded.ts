import { battleOf, hasBegun } from '../battle/battle-of';
import type { BegunBattle } from '../battle/records';
import { ruleOn } from '../battle/rule-on';
import type { Draft } from '../campaign/draft';
import type { Id } from '../campaign/ids';
import type { War } from '../campaign/war';

// All that the scenes ask of a battle's own code is asked here.

export function isJoined(war: War, battle: Id<'battle'>): boolean {
  return hasBegun(war.get(battle));
}

export function defendersOf(war: War, id: Id<'battle'>): Id<'unit'>[] {
  const battle = war.get(id);
  const defenders = hasBegun(battle)
    ? battle.enlisted.filter(({ unit }) => battle.setup.units.some(({ ref, side }) => ref === unit && side === 1))
    : battle.sides[1].members.filter((member) => 'unit' in member);
  return defenders.map(({ unit }) => unit);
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
  const { hp = 0, enginesLost = 0 } = war.get(battle.fray).progress.units[index] ?? {};
  return { battle, index, hp, enginesLost };
}

export function loseHpInBattle(war: Draft, { battle, index, hp }: Fielded, lost: number): void {
  ruleOn(war, battle.id, { kind: 'hp', unit: index, hp: Math.max(0, hp - lost) });
}

export function loseEngineInBattle(war: Draft, { battle, index }: Fielded): void {
  ruleOn(war, battle.id, { kind: 'loseEngine', unit: index });
}
