import { resourcesOf } from '../../2-rules/catalogue/active-rules';
import type { CustomRule } from '../../2-rules/catalogue/custom-rule';
import { entryName, entryNames } from '../../2-rules/catalogue/names';
import { writePick } from '../../2-rules/catalogue/picks';
import { rulesReferredTo } from '../../2-rules/catalogue/referred';
import type { BattleUnit, Order } from '../../2-rules/engine/state';
import { begunAfresh } from '../../2-rules/forecast/as-it-stands';
import type { Scenario } from '../../2-rules/forecast/scenario';
import { maxHpOf } from '../../2-rules/troops/sizes';
import type { ScenarioFile } from './scenario-schema';

type FileSide = ScenarioFile['sides'][0];

/** The text of a scenario file. A file holds a battle about to begin, so one in progress is written as it stands. */
export function writeScenario(scenario: Scenario): string {
  const { name, state, plan } = begunAfresh(scenario);
  const { rules, conditions, custom, sides, units } = state.setup;
  const orders = new Map(plan.orders?.map((order) => [order.unit, order]));
  const customRules = rulesReferredTo(custom, units);
  const file = {
    name,
    rules,
    conditions: entryNames(conditions),
    orders: plan.auto ? 'auto' : 'fixed',
    customRules: customRules.length > 0 ? customRules : undefined,
    sides: sides.map(
      (side, index): FileSide => ({
        ...side,
        conditions: entryNames(side.conditions),
        units: units.flatMap((unit, place) =>
          unit.side === index ? [writeUnit(unit, orders.get(place), custom)] : [],
        ),
      }),
    ),
  };
  return `${JSON.stringify(file, null, 2)}\n`;
}

function writeUnit(unit: BattleUnit, order: Order | undefined, custom: CustomRule[]): FileSide['units'][number] {
  const { side: _side, ref: _ref, leader, ...troops } = unit;
  return {
    ...troops,
    hp: troops.hp === maxHpOf(troops) ? undefined : troops.hp,
    resources: resourcesOf(troops).map(({ pick }) => writePick(pick)),
    abilities: troops.abilities.map((pick) => writePick(pick, custom)),
    exempt: troops.exempt && entryNames(troops.exempt, custom),
    ticked: troops.ticked && entryNames(troops.ticked),
    commander: leader && {
      ...leader,
      proficiencies: entryNames(leader.proficiencies),
      boons: entryNames(leader.boons, custom),
      office: leader.office && entryName(leader.office),
    },
    tactic: order?.tactic && entryName(order.tactic),
    strategy: order?.strategy && entryName(order.strategy),
    overruled: order?.overruled,
  };
}
