import type { z } from 'zod';
import { resourcesOf } from '../../2-rules/catalogue/active-rules';
import type { CustomRule } from '../../2-rules/catalogue/custom-rule';
import { entryName, entryNames } from '../../2-rules/catalogue/names';
import { writePick } from '../../2-rules/catalogue/picks';
import type { BattleUnit, Order } from '../../2-rules/engine/state';
import type { Leader } from '../../2-rules/troops/leader';
import { maxHpOf } from '../../2-rules/troops/sizes';
import type { commanderSchema, unitSchema } from './scenario-schema';

export function writeUnit(
  unit: BattleUnit,
  order: Order | undefined,
  custom: readonly CustomRule[],
): z.input<typeof unitSchema> {
  const { side: _side, ref: _ref, leader, ...troops } = unit;
  return {
    ...troops,
    hp: troops.hp === maxHpOf(troops) ? undefined : troops.hp,
    resources: resourcesOf(troops).map(({ pick }) => writePick(pick)),
    abilities: troops.abilities.map((pick) => writePick(pick, custom)),
    exempt: troops.exempt && entryNames(troops.exempt, custom),
    ticked: troops.ticked && entryNames(troops.ticked),
    commander: leader && writeLeader(leader, custom),
    tactic: order?.tactic && entryName(order.tactic),
    strategy: order?.strategy && entryName(order.strategy),
    overruled: order?.overruled,
  };
}

export function writeLeader(leader: Leader, custom: readonly CustomRule[]): z.input<typeof commanderSchema> {
  return {
    ...leader,
    proficiencies: entryNames(leader.proficiencies),
    boons: entryNames(leader.boons, custom),
    office: leader.office && entryName(leader.office),
  };
}
