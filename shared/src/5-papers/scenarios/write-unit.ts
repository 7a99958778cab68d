import type { z } from 'zod';
import { resourcesOf } from '../../2-rules/catalogue/active-rules';
import type { CustomRule } from '../../2-rules/catalogue/custom-rule';
import { entryName, entryNames } from '../../2-rules/catalogue/names';
import { writePick } from '../../2-rules/catalogue/picks';
import type { BattleUnit, Order } from '../../2-rules/engine/state';
import type { Leader } from '../../2-rules/model/leader';
import type { RuleSet } from '../../2-rules/model/rule-set';
import { ruleSetFor } from '../../2-rules/rule-sets/rule-sets';
import { maxHpOf } from '../../2-rules/troops/sizes';
import { DIALECTS } from './dialects/dialects';
import type { scenarioCommanderSchema, scenarioUnitSchema } from './scenario-schema';

export function writeUnit(
  unit: BattleUnit,
  order: Order | undefined,
  custom: readonly CustomRule[],
): z.input<typeof scenarioUnitSchema> {
  const { side: _side, ref: _ref, leader, ...troops } = unit;
  const ruleSet = ruleSetFor(unit);
  return {
    ...DIALECTS[ruleSet.id].writeUnit(troops, { leader, custom }),
    hp: troops.hp === maxHpOf(troops) ? undefined : troops.hp,
    resources: resourcesOf(troops).map(({ pick }) => writePick(pick)),
    abilities: troops.abilities.map((pick) => writePick(pick, custom)),
    exempt: troops.exempt && entryNames(troops.exempt, custom),
    ticked: troops.ticked && entryNames(troops.ticked),
    commander: leader && writeLeader(ruleSet, leader, custom),
    tactic: order?.tactic && entryName(order.tactic),
    strategy: order?.strategy && entryName(order.strategy),
    overruled: order?.overruled,
  };
}

export function writeLeader(
  ruleSet: RuleSet,
  leader: Leader,
  custom: readonly CustomRule[],
): z.input<typeof scenarioCommanderSchema> {
  return {
    ...DIALECTS[ruleSet.id].writeLeader(leader, entryNames(leader.boons, custom)),
    office: leader.office && entryName(leader.office),
  };
}
