import { resourcesOf } from '../../2-rules/catalogue/active-rules';
import type { CustomRule } from '../../2-rules/catalogue/custom-rule';
import { writePick } from '../../2-rules/catalogue/picks';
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
  const held = new Set(
    units.flatMap((unit) => [...unit.abilities.map(({ key }) => key), ...(unit.leader?.boons ?? [])]),
  );
  const customRules = custom.filter(({ id }) => held.has(id));
  const file = {
    name,
    rules,
    conditions,
    orders: plan.auto ? 'auto' : 'fixed',
    customRules: customRules.length > 0 ? customRules : undefined,
    sides: sides.map(
      (side, index): FileSide => ({
        ...side,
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
    commander: leader && { ...leader, boons: leader.boons.map((key) => writePick({ key }, custom)) },
    tactic: order?.tactic,
    strategy: order?.strategy,
    overruled: order?.overruled,
  };
}
