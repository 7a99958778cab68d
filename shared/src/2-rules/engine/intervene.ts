import { z } from 'zod';
import type { Dice } from '../../1-core/dice/dice';
import { sourceSchema } from '../../1-core/figures/figure';
import { listed } from '../../1-core/text/format';
import { defined } from '../../1-core/values/defined';
import { nameField, whole } from '../../1-core/values/fields';
import { refuse } from '../../1-core/values/result';
import { customRuleSchema } from '../catalogue/custom-rule';
import { entryNames } from '../catalogue/names';
import { checkAbility, writePick } from '../catalogue/picks';
import { AMBUSH } from '../entries/conditions';
import { RULED_TRAITS } from '../model/entry';
import type { StoredFighter } from '../model/fighter-state';
import { FIELD_STATUSES, MARK_FIGURES, unitIndexSchema as unit } from '../model/fighter-state';
import { entryOf } from '../model/lookup';
import { abilityPickSchema } from '../model/troops';
import { ruleSetIn } from '../rule-sets/rule-sets';
import { checkConditions, takeTheField } from './begin';
import { Field } from './field';
import type { BattleEvent } from './log';
import type { Played } from './play';
import { formLines, judgeEnd } from './round';
import { rule } from './rulings';
import {
  type BattleState,
  type BattleUnit,
  battleUnitSchema,
  MAX_UNITS_A_SIDE,
  type Setup,
  setupSchema,
  sideIndexSchema,
  sideSetupSchema,
} from './state';

const sideConditionsSchema = sideSetupSchema.omit({ name: true });
/** The GM's own rules that a newcomer or a granted ability needs, if the battle does not hold them yet. */
const custom = z.array(customRuleSchema).optional();

export const interventionSchema = z.discriminatedUnion('kind', [
  z.object({
    kind: z.literal('modifier'),
    units: z.array(unit).min(1, 'Choose {a unit}'),
    name: nameField,
    figure: z.enum(MARK_FIGURES),
    mode: z.enum(['add', 'set']).default('add'),
    amount: whole(-999, 999),
    /** A number is that many rounds, the present one included. */
    lasts: z.union([z.enum(['phase', 'round', 'battle']), whole(1, 999)]),
  }),
  /** Takes away the passing modifiers of one source: from one figure, or else from all. */
  z.object({
    kind: z.literal('lift'),
    unit,
    source: sourceSchema,
    figure: z.enum(MARK_FIGURES).optional(),
  }),
  z.object({ kind: z.literal('hp'), unit, hp: whole(0, 9999) }),
  z.object({ kind: z.literal('status'), unit, status: z.enum(FIELD_STATUSES) }),
  z.object({ kind: z.literal('loseEngine'), unit }),
  /** A rout check, rolled at once. */
  z.object({ kind: z.literal('check'), unit }),
  battleUnitSchema
    .pick({ exempt: true, ticked: true, magical: true, overcomesDefenses: true })
    .extend({ kind: z.literal('adjust'), unit }),
  z.object({ kind: z.literal('grant'), unit, ability: abilityPickSchema, custom }),
  z.object({
    kind: z.literal('conditions'),
    conditions: setupSchema.shape.conditions,
    sides: z.tuple([sideConditionsSchema, sideConditionsSchema]),
  }),
  z.object({ kind: z.literal('reinforce'), units: z.array(battleUnitSchema).min(1, 'Choose {a unit}'), custom }),
  z.object({ kind: z.literal('commanderFalls'), unit }),
  z.object({ kind: z.literal('surrender'), side: sideIndexSchema }),
  z.object({ kind: z.literal('truce') }),
  z.object({ kind: z.literal('stalemate') }),
]);
export type Intervention = z.output<typeof interventionSchema>;
export type InterventionOf<K extends Intervention['kind']> = Extract<Intervention, { kind: K }>;

/** The GM's word between two phases. It is logged as a ruling. */
export function intervene(before: BattleState, intervention: Intervention, dice: Dice): Played {
  if (before.progress.result) refuse('The battle is over');
  const events: BattleEvent[] = [];
  const field = new Field(restage(before, intervention, events), dice);
  field.events = events;
  rule(field, intervention);
  // One that the ruling has beaten makes its last stand in the coming phase, if that is a Melee one.
  for (const { state } of field.fighters) if (state.lingers === field.tick) state.lingers--;
  field.callTheRoll();
  if (!field.result && !judgeEnd(field) && field.phase === 'melee') formLines(field);
  // A battle that ends before a round begins has lasted only the rounds before it.
  if (field.result && field.phase === 'tactics') field.round = Math.max(1, field.round - 1);
  const { round, phase } = before.progress;
  return {
    state: field.store(),
    logs: [{ round, phase, ruling: true, events, hp: field.fighters.map(({ state }) => state.hp) }],
  };
}

/** The interventions that change what a unit or the field is, and so come before the battle is rebuilt. */
function restage(state: BattleState, intervention: Intervention, events: BattleEvent[]): BattleState {
  switch (intervention.kind) {
    case 'adjust':
      return adjust(state, intervention, events);
    case 'grant': {
      const staged = withRules(state, intervention.custom);
      const ability = checkAbility(ruleSetIn(state.setup), intervention.ability, staged.setup.custom, 'ability');
      events.push({
        kind: 'ruling',
        unit: intervention.unit,
        text: `gains ${writePick(ability, staged.setup.custom)}`,
      });
      return editUnit(
        staged,
        intervention.unit,
        { abilities: [...unitAt(state, intervention.unit).abilities, ability] },
        {},
      );
    }
    case 'conditions':
      return changeConditions(state, intervention, events);
    case 'reinforce':
      return reinforce(withRules(state, intervention.custom), intervention.units, events);
    case 'commanderFalls': {
      const { name, leader } = unitAt(state, intervention.unit);
      if (!leader || state.progress.units[intervention.unit]?.leaderFell) refuse(`${name} has no commander to lose`);
      events.push({
        kind: 'ruling',
        unit: intervention.unit,
        text: `loses its commander, ${leader.name}`,
        evident: true,
      });
      return editUnit(state, intervention.unit, null, { leaderFell: true, shaken: 'its commander has fallen' });
    }
    default:
      return state;
  }
}

function adjust(
  state: BattleState,
  { kind: _kind, unit, ...given }: InterventionOf<'adjust'>,
  events: BattleEvent[],
): BattleState {
  const before = unitAt(state, unit);
  const { moraleModifiers } = ruleSetIn(state.setup).catalogue;
  const ticked = given.ticked?.map((id) => entryOf(moraleModifiers, id, 'a Morale modifier', 'ticked').name);
  const changes = defined(given);
  const say = (text: string): void => void events.push({ kind: 'ruling', unit, text });
  const differs = (list: 'exempt' | 'ticked'): boolean =>
    changes[list] !== undefined && String(changes[list]) !== String(before[list] ?? []);

  if (differs('exempt'))
    say(`is exempt from ${listed(entryNames(changes.exempt ?? [], state.setup.custom)) || 'nothing'}`);
  if (differs('ticked')) say(`has these Morale modifiers: ${listed(ticked ?? []) || 'none'}`);
  for (const { trait, words } of RULED_TRAITS) {
    const has = changes[trait];
    if (has !== undefined && has !== (before[trait] ?? false)) say(`${has ? 'now' : 'no longer'} ${words}`);
  }
  return editUnit(
    state,
    unit,
    changes,
    changes.exempt?.includes(AMBUSH.id) ? { surprised: undefined, unready: undefined } : {},
  );
}

function changeConditions(
  state: BattleState,
  change: InterventionOf<'conditions'>,
  events: BattleEvent[],
): BattleState {
  const [first, second] = state.setup.sides;
  const sides: Setup['sides'] = [
    { name: first.name, ...change.sides[0] },
    { name: second.name, ...change.sides[1] },
  ];
  const setup = checkConditions({ ...state.setup, conditions: change.conditions, sides });
  const bySide = setup.sides.flatMap(({ name, conditions, defense }) => {
    const held = [
      ...entryNames(conditions),
      ...(defense ? [`Defense ${defense.walls + defense.water + defense.other}`] : []),
    ];
    return held.length > 0 ? [`${listed(held)} for ${name}`] : [];
  });
  events.push({
    kind: 'ruling',
    text: `the conditions are now ${[...entryNames(setup.conditions), ...bySide].join('; ') || 'clear'}`,
  });

  const { round, phase, units } = state.progress;
  const unbegun = round === 1 && phase === 'tactics' && !units.some(({ surprised, unready }) => surprised || unready);
  const laysAmbush = (held: Setup): boolean => held.sides.some(({ conditions }) => conditions.includes(AMBUSH.id));
  const ambushes = unbegun && laysAmbush(setup) && !laysAmbush(state.setup);
  return { setup, progress: ambushes ? { ...state.progress, phase: 'ambush' } : state.progress };
}

function reinforce({ setup, progress }: BattleState, arrivals: BattleUnit[], events: BattleEvent[]): BattleState {
  const units = [...setup.units, ...arrivals];
  for (const side of [0, 1]) {
    const count = units.filter((each) => each.side === side && each.spawnOf === undefined).length;
    if (count > MAX_UNITS_A_SIDE) refuse(`A side can field ${MAX_UNITS_A_SIDE} {units} at most`);
  }
  arrivals.forEach(({ side, reserve }, place) => {
    const text = `joins ${setup.sides[side].name}${reserve ? ', in reserve' : ''}`;
    events.push({ kind: 'ruling', unit: setup.units.length + place, text });
  });
  return {
    setup: { ...setup, units },
    progress: {
      ...progress,
      units: [...progress.units, ...arrivals.map((each) => takeTheField(ruleSetIn(setup), each))],
    },
  };
}

function withRules(state: BattleState, rules: Setup['custom'] = []): BattleState {
  const added = rules.filter(({ id }) => !state.setup.custom.some((held) => held.id === id));
  return added.length > 0 ? { ...state, setup: { ...state.setup, custom: [...state.setup.custom, ...added] } } : state;
}

function unitAt({ setup }: BattleState, index: number): BattleUnit {
  return setup.units[index] ?? refuse('That {unit} is not in this battle');
}

function editUnit(
  { setup, progress }: BattleState,
  index: number,
  toSetup: Partial<BattleUnit> | null,
  toProgress: Partial<StoredFighter>,
): BattleState {
  const edit = <T>(list: T[], changes: Partial<T>): T[] =>
    list.map((each, place) => (place === index ? { ...each, ...changes } : each));
  return {
    setup: toSetup ? { ...setup, units: edit(setup.units, toSetup) } : setup,
    progress: { ...progress, units: edit(progress.units, toProgress) },
  };
}
