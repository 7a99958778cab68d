import { z } from 'zod';
import { nameField, whole } from '../../1-core/values/fields';
import { customRuleSchema } from '../../2-rules/catalogue/custom-rule';
import { battleUnitSchema, MAX_UNITS_A_SIDE } from '../../2-rules/engine/state';
import { figure, flag, names, object, text } from '../json/fields';
import { OWN_COMMANDER_KEYS, OWN_UNIT_KEYS } from './dialects/dialects';

/** Its bounds are the rule set's to check. */
const anyWhole = z.number({ error: 'Enter a whole number' });

export const scenarioCommanderSchema = object({
  name: nameField.optional(),
  level: whole(1, 40).default(1),
  leadership: anyWhole.optional(),
  ...OWN_COMMANDER_KEYS,
  boons: names.default([]),
  office: text.nullish(),
  role: text.nullish(),
  unlucky: flag.default(false),
  pc: flag.default(false),
});

const { unpaidWeeks, hunger, disease, rulings } = battleUnitSchema.shape;

export const scenarioUnitSchema = object({
  name: text.pipe(nameField),
  size: figure('a size'),
  ...OWN_UNIT_KEYS,
  morale: anyWhole.optional(),
  alignment: text.optional(),
  creature: nameField.optional(),
  hp: whole(1, 9999).optional(),
  resources: names.default([]),
  abilities: names.default([]),
  ownText: battleUnitSchema.shape.ownText,
  commander: scenarioCommanderSchema.nullish(),
  tactic: text.optional(),
  strategy: text.optional(),
  overruled: flag.optional(),
  reserve: flag.optional(),
  unpaidWeeks,
  hunger,
  disease,
  rulings,
  drained: flag.optional(),
  routed: flag.optional(),
  exempt: names.optional(),
  ticked: names.optional(),
  magical: flag.optional(),
  overcomesDefenses: flag.optional(),
  leadsAmbush: flag.optional(),
});

const defensePart = whole(0, 999).default(0);

const sideSchema = object({
  name: nameField.optional(),
  conditions: names.default([]),
  defense: object({ walls: defensePart, water: defensePart, other: defensePart }).optional(),
  units: z
    .array(scenarioUnitSchema, { error: 'List the side’s units, in square brackets' })
    .min(1, 'Each side needs at least one unit')
    .max(MAX_UNITS_A_SIDE, `A side can field ${MAX_UNITS_A_SIDE} units at most`),
});

export const rulesSchema = object({
  moraleDice: text.optional(),
  routChecks: text.optional(),
  fumble: text.optional(),
  resourceUpkeep: text.optional(),
  partingAttack: flag.optional(),
}).default({});

export const scenarioFileSchema = object({
  name: nameField.optional(),
  ruleSet: text.optional(),
  rules: rulesSchema,
  conditions: names.default([]),
  orders: text.default('auto'),
  customRules: z.array(customRuleSchema).max(500).default([]),
  sides: z.tuple([sideSchema, sideSchema], { error: 'List exactly two sides' }),
});

export type ScenarioFile = z.input<typeof scenarioFileSchema>;
export type ScenarioUnit = z.output<typeof scenarioUnitSchema>;
export type ScenarioCommander = z.output<typeof scenarioCommanderSchema>;
