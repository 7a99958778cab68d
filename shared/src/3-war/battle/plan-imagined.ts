import { deepEqual } from 'fast-equals';
import { z } from 'zod';
import { listed, plain } from '../../1-core/text/format';
import { defined } from '../../1-core/values/defined';
import type { EntryId } from '../../1-core/values/entry-ids';
import { nameField } from '../../1-core/values/fields';
import { idOf } from '../../1-core/values/ids';
import { validate } from '../../1-core/values/validate';
import { type Imagined, type ImaginedUnit, imagine } from '../../2-rules/counsel/imagined';
import { type SideIndex, setupSchema, sideSetupSchema } from '../../2-rules/engine/state';
import { PCS_LOST, PCS_WON } from '../../2-rules/entries/conditions';
import type { Troops } from '../../2-rules/model/troops';
import { ruleSetFor } from '../../2-rules/rule-sets/rule-sets';
import { troopsSchema } from '../../2-rules/rule-sets/schemas';
import { maxHpOf } from '../../2-rules/troops/sizes';
import { editUnit } from '../army/edit';
import { action } from '../campaign/action';
import type { War } from '../campaign/war';
import { labelOf, someNames, someOf } from '../forces/labels';
import { subjectsOf, whyLocked } from '../forces/selection';
import type { Unit } from '../forces/unit-records';
import { bySide, SIDES } from './naming';
import { scenarioOfPlan } from './opening-orders';
import { changedParts, snapshotOf, undoneSince } from './plan-parts';
import { fieldedUnits } from './readiness';
import { deploymentSchema, type PlannedBattle, type PlannedSide, type PlannedUnit, throwawaySchema } from './records';
import { blankPlan, checkedThrowaway, revise } from './revise';
import { battleUnitOf, plannedBattle, plannedDefense, takesTheField } from './state';
import { sceneEdge } from './victory-points';

const MOST_DESCRIBED = 6;

/** `unit` is the campaign's unit that it was borrowed from. */
const recruitSchema = throwawaySchema.extend({ unit: idOf('unit').optional() });
type Recruit = z.output<typeof recruitSchema>;

const sideSchema = sideSetupSchema.partial({ name: true }).extend({ units: z.array(recruitSchema).max(10_000) });

const inputSchema = z.object({
  /** The plan to put it into. Without one, a battle is planned for it. */
  battle: idOf('battle').optional(),
  /** What that plan held when it was copied. */
  snapshot: z.record(z.string(), z.unknown()).default({}),
  name: nameField.optional(),
  rules: setupSchema.shape.rules,
  conditions: setupSchema.shape.conditions,
  sides: z.tuple([sideSchema, sideSchema]),
});
type Input = z.output<typeof inputSchema>;

/** One of the campaign's units, and what was imagined of it. */
interface Borrowed {
  unit: Unit;
  recruit: Recruit;
  /** Each way in which the two differ, in a few words. */
  changes: string[];
}

/** A plan as it would begin today, to be imagined otherwise. Refuses one that cannot begin. */
export function copyOfPlan(war: War, battle: PlannedBattle): Imagined {
  return tiedTo(war, imagine(scenarioOfPlan(war, battle)), battle);
}

/** An imagined battle that stands for a plan, as the plan is at this moment. */
export function tiedTo(war: War, imagined: Imagined, battle: PlannedBattle): Imagined {
  const sideNames = bySide((side) => imagined.sides[side].name);
  return { ...imagined, origin: { battle: battle.id, sideNames, snapshot: snapshotOf(war, battle) } };
}

/** The plan that an imagined battle was copied from, while it has not begun. */
export function originOf(war: War, { origin }: Imagined): PlannedBattle | undefined {
  const battle = origin && war.find(origin.battle);
  return battle?.status === 'planned' ? battle : undefined;
}

/** An imagined battle as the input of `battle.planImagined`. */
export function planOf(war: War, imagined: Imagined): z.input<typeof inputSchema> {
  const { name, rules, conditions, sides, origin } = imagined;
  const battle = originOf(war, imagined)?.id;
  const recruit = ({ ref, tactic, strategy, overruled, ...unit }: ImaginedUnit): Recruit =>
    defined({
      ...unit,
      unit: idOf('unit').safeParse(ref).data,
      orders: tactic || strategy ? defined({ tactic, strategy, overruled }) : undefined,
    });
  return {
    ...(battle ? { battle, snapshot: origin?.snapshot } : { name }),
    rules,
    conditions,
    sides: bySide((side) => ({
      ...sides[side],
      name: battle && sides[side].name === origin?.sideNames[side] ? undefined : sides[side].name,
      units: sides[side].units.map(recruit),
    })),
  };
}

/** Makes an imagined battle real. Borrowed units fight as themselves, and take on what was imagined of them. */
export const planImagined = action(inputSchema, (war, input) => {
  const before = input.battle ? plannedBattle(war, input.battle) : blankPlan(war);
  const { borrowed, copied } = sortOut(war, input);
  const changed = [...borrowed.values()].filter(({ changes }) => changes.length > 0);
  const memberFor = (recruit: Recruit): PlannedUnit => {
    const { unit, ...troops } = recruit;
    return unit && borrowed.has(recruit) ? { ...deploymentSchema.parse(troops), unit } : checkedThrowaway(war, troops);
  };
  const sides = bySide((side): PlannedSide => {
    const { name = before.sides[side].name, units } = input.sides[side];
    // Those that have left the war were never imagined, and stay for the plan to warn of.
    const gone = before.sides[side].members.filter((member) => !takesTheField(war, member));
    return {
      ...before.sides[side],
      name,
      conditions: conditionsFor(war, before, input, side),
      defense: defenseFor(war, before, input, side),
      members: [...units.map(memberFor), ...gone],
    };
  });

  const { name = before.name, conditions } = input;
  const after = { ...before, name, conditions, sides };
  war.caution(
    [
      ...(input.battle ? undoneSince(war, input.snapshot, before, after) : []),
      ...changeCautions(war, changed),
      ...differenceCautions(war, before, input, [...borrowed.values()], copied),
    ],
    subjectsOf(changed.map(({ unit }) => unit)),
  );
  for (const { unit, recruit } of changed) {
    const troops = { ...troopsSchema.parse(recruit), name: unit.name };
    editUnit.run(war, validate(editUnit.input, { unit: unit.id, troops, hp: hpOf(recruit) }));
  }
  const battle = revise(war, before, after);
  const parts = [...changed.map(({ unit }) => labelOf(war, unit)), ...changedParts(war, before, battle)];
  return { label: input.battle ? changeLabel(battle, parts) : `Plan ${battle.name}`, value: battle.id };
});

function changeLabel({ name }: PlannedBattle, [first, ...rest]: readonly string[]): string {
  if (!first) return `Change the plan of ${name}`;
  return `Change ${first}${rest.length > 0 ? ` and ${plain(rest.length)} more` : ''} in ${name}`;
}

/** A borrowed unit that has left the war, is fighting elsewhere or is on the field twice can only be copied. */
function sortOut(war: War, { sides }: Input): { borrowed: Map<Recruit, Borrowed>; copied: Recruit[] } {
  const borrowed = new Map<Recruit, Borrowed>();
  const copied: Recruit[] = [];
  const taken = new Set<Unit>();
  for (const recruit of sides.flatMap(({ units }) => units)) {
    if (!recruit.unit) continue;
    const unit = war.find(recruit.unit);
    const changes = unit ? changesTo(unit, recruit) : [];
    const isOut = !unit || taken.has(unit) || !takesTheField(war, { unit: unit.id });
    if (isOut || (changes.length > 0 && whyLocked(war, unit))) {
      copied.push(recruit);
    } else {
      borrowed.set(recruit, { unit, recruit, changes });
      taken.add(unit);
    }
  }
  return { borrowed, copied };
}

const FIGURES = {
  size: 'Size',
  hd: 'HD',
  ac: 'AC',
  cr: 'CR',
  hitDie: 'hit die',
  morale: 'Morale',
  move: 'move',
  feet: 'feet',
  alignment: 'alignment',
} as const;
const OTHER_PARTS = {
  creature: 'its kind of creature',
  resources: 'its gear',
  abilities: 'its abilities',
  tactics: 'its tactics',
  asPrinted: 'its printed figures',
} as const;

function changesTo(unit: Unit, recruit: Recruit): string[] {
  const differing = <Key extends keyof Troops>(parts: Record<Key, string>): Key[] =>
    (Object.keys(parts) as Key[]).filter((key) => !deepEqual(unit[key], recruit[key]));
  return [
    ...differing(FIGURES).map((key) => `${FIGURES[key]} from ${written(unit, key)} to ${written(recruit, key)}`),
    ...(unit.hp === hpOf(recruit) ? [] : [`hp from ${unit.hp} to ${hpOf(recruit)}`]),
    ...differing(OTHER_PARTS).map((key) => OTHER_PARTS[key]),
  ];
}

function written(troops: Troops, key: keyof typeof FIGURES): string {
  const { options } = ruleSetFor(troops).troops.fields.find((field) => field.key === key) ?? {};
  return options?.find(({ value }) => value === troops[key])?.label ?? String(troops[key]);
}

function hpOf(recruit: Recruit): number {
  return Math.min(recruit.hp ?? Number.POSITIVE_INFINITY, maxHpOf(recruit));
}

function changeCautions(war: War, changed: readonly Borrowed[]): string[] {
  const labels = changed.map(({ unit }) => labelOf(war, unit));
  if (changed.length > MOST_DESCRIBED) return [`This changes ${someNames(war, labels)} in the campaign, at no price.`];
  return changed.map(
    ({ changes }, place) => `This changes ${labels[place]} in the campaign, at no price: ${listed(changes)}.`,
  );
}

/** Where the plan will not be what was imagined, or will lose what it held. */
function differenceCautions(
  war: War,
  before: PlannedBattle,
  { rules, snapshot }: Input,
  borrowed: readonly Borrowed[],
  copied: readonly Recruit[],
): string[] {
  const kept = new Set(borrowed.map(({ unit }) => unit.id));
  // One that joined the plan after it was copied is named among the later changes.
  const dropped = SIDES.flatMap((side) => fieldedUnits(war, before, side)).filter(
    ({ id }) => id in snapshot && !kept.has(id),
  );
  const misled = borrowed
    .filter(({ unit, recruit }) => !deepEqual(battleUnitOf(war, unit, 0).leader, recruit.leader))
    .map(({ unit }) => labelOf(war, unit));
  return [
    dropped.length > 0 && `${someOf(war, dropped)} will be taken out of ${before.name}.`,
    copied.length > 0 &&
      `${someNames(
        war,
        copied.map(({ name }) => name),
      )} cannot be had from the campaign, so a throwaway stands in for each.`,
    misled.length > 0 && `${someNames(war, misled)} will be commanded as in the campaign, and not as you imagined.`,
    !deepEqual(rules, war.settings.houseRules) && 'It will be fought under the campaign’s house rules, which differ.',
  ].filter((caution) => caution !== false);
}

/** Defense that was not touched goes on following the place's buildings. */
function defenseFor(war: War, before: PlannedBattle, input: Input, side: SideIndex): PlannedSide['defense'] {
  const { defense } = input.sides[side];
  return deepEqual(defense, plannedDefense(war, before, side)) ? before.sides[side].defense : (defense ?? null);
}

/** What victory points give can still change, so it is never written into the plan. */
function conditionsFor(war: War, before: PlannedBattle, input: Input, side: SideIndex): EntryId[] {
  const { conditions } = input.sides[side];
  if (!sceneEdge(war, before.id)) return conditions;
  const isTallied = (id: EntryId): boolean => id === PCS_WON.id || id === PCS_LOST.id;
  return [...conditions.filter((id) => !isTallied(id)), ...before.sides[side].conditions.filter(isTallied)];
}
