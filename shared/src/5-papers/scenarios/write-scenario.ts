import { entryNames } from '../../2-rules/catalogue/names';
import { rulesReferredTo } from '../../2-rules/catalogue/referred';
import { begunAfresh } from '../../2-rules/forecast/as-it-stands';
import type { Scenario } from '../../2-rules/forecast/scenario';
import type { ScenarioFile } from './scenario-schema';
import { writeUnit } from './write-unit';

type FileSide = ScenarioFile['sides'][0];

/** The text of a scenario file. A file holds a battle about to begin, so one in progress is written as it stands. */
export function writeScenario(scenario: Scenario): string {
  const { name, state, plan } = begunAfresh(scenario);
  const { ruleSet, rules, conditions, custom, sides, units } = state.setup;
  const orders = new Map(plan.orders?.map((order) => [order.unit, order]));
  const customRules = rulesReferredTo(custom, units);
  const file = {
    name,
    ruleSet,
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
