import type { z } from 'zod';
import { customRuleSchema } from '../../2-rules/catalogue/custom-rule';
import { calendarDateOf } from '../../3-war/calendar/years';
import { ruleSetOf } from '../../3-war/campaign/rule-set';
import { calendarSchema } from '../../3-war/campaign/settings';
import type { War } from '../../3-war/campaign/war';
import { cellAddressSchema } from '../../3-war/custom-rules/table-edits';
import { MAP_RULES, type MapRules, mapFiguresSchema, mapRulesOf } from '../../3-war/map/map-rules';
import { figure, flag, list, object, text } from '../../5-papers/json/fields';
import { oneOf } from '../../5-papers/json/read-json';
import { readRules } from '../../5-papers/scenarios/read-scenario';
import { rulesSchema } from '../../5-papers/scenarios/scenario-schema';
import { name, unlessEmpty } from './fields';
import type { SettingSetup } from './setup';

const custom = customRuleSchema.shape;

/** An `id` is passed over, so that a rule can be copied from a scenario file. */
const customRule = object({
  ...custom,
  id: text.optional(),
  name,
  description: custom.description.default(''),
  retired: flag.default(false),
});

/** What the war is played by. */
export const rulesFields = {
  ruleSet: text.optional(),
  rules: rulesSchema,
  scenes: flag.default(true),
  healingChecks: flag.optional(),
  turnLength: text.optional(),
  calendar: object(calendarSchema.shape).optional(),
  mapRules: object(mapFiguresSchema.partial().shape).optional(),
  customRules: list(customRule, 'abilities and boons', 500).default([]),
  tables: list(object({ ...cellAddressSchema.shape, value: figure('its value') }), 'figures', 2000).default([]),
};
type Rules = z.ZodObject<typeof rulesFields>;

export function setRules(setup: SettingSetup, given: z.output<Rules>): void {
  setup.act('campaign.setHouseRules', readRules(ruleSetOf(setup.war), given.rules), 'rules');
  setup.act('campaign.setScenes', { on: given.scenes }, 'scenes');
  if (given.healingChecks !== undefined)
    setup.act('campaign.setHealingChecks', { on: given.healingChecks }, 'healingChecks');
  if (given.turnLength) {
    const turnLength = oneOf(['week', 'month'] as const, given.turnLength, 'a length of turn', 'turnLength');
    setup.act('campaign.setTurnLength', { turnLength }, 'turnLength');
  }
  if (given.calendar) setup.act('calendar.set', given.calendar, 'calendar');
  if (given.mapRules) setup.act('map.setRules', given.mapRules, 'mapRules');
  for (const [place, { id: _id, retired, ...rule }] of given.customRules.entries()) {
    const id = setup.act('rule.save', rule, `customRules.${place}`);
    if (retired) setup.act('rule.retire', { id }, `customRules.${place}`);
  }
  for (const [place, edit] of given.tables.entries()) setup.act('table.edit', edit, `tables.${place}`);
}

export function writeRules(war: War): z.input<Rules> {
  const { houseRules, scenes, calendar } = war.settings;
  const changed = (Object.keys(MAP_RULES) as (keyof MapRules)[])
    .map((key) => [key, mapRulesOf(war)[key]] as const)
    .filter(([key, figure]) => figure !== MAP_RULES[key]);
  return {
    ruleSet: ruleSetOf(war).id,
    rules: houseRules,
    scenes,
    healingChecks: war.settings.healingChecks,
    turnLength: war.settings.turnLength,
    calendar: { ...calendar, start: calendarDateOf(calendar, war.day) },
    mapRules: changed.length > 0 ? Object.fromEntries(changed) : undefined,
    customRules: unlessEmpty(war.all('rule').map(({ id: _id, ...rule }) => rule)),
    tables: unlessEmpty(war.all('tableEdit').map(({ id: _id, ...edit }) => edit)),
  };
}
