import { z } from 'zod';
import { checkedTroops } from '../army/checked';
import { namesOf } from '../army/selection';
import { maxHpOf } from '../army/sizes';
import type { Troops } from '../army/troops';
import { isUnderArms } from '../army/unit';
import { whyNotViable } from '../army/viable';
import { action } from '../campaign/action';
import { defined } from '../campaign/defined';
import type { Draft } from '../campaign/draft';
import { nameField } from '../campaign/fields';
import { idOf } from '../campaign/ids';
import { refuse } from '../campaign/result';
import type { War } from '../campaign/war';
import { keyOf } from '../catalogue/entry';
import { boonNamed } from '../commanders/boons';
import { checkConditions } from '../engine/begin';
import { MAX_UNITS_A_SIDE, type SideIndex, setupSchema, sideIndexSchema } from '../engine/state';
import { swapTallySides } from '../scenes/battle-link';
import { unitsIn } from './battle-of';
import { automaticNames, bySide, otherSide, SIDE_ROLES, UNNAMED, withAutomaticNames } from './naming';
import {
  deploymentSchema,
  type Member,
  type PlannedBattle,
  type PlannedSide,
  plannedSideSchema,
  type Throwaway,
  throwawaySchema,
} from './records';
import { plannedBattle } from './state';

const TOO_MANY = `A side can field ${MAX_UNITS_A_SIDE} units at most`;

export const recruitsSchema = z.object({
  units: z.array(idOf('unit')).max(MAX_UNITS_A_SIDE, TOO_MANY).default([]),
  throwaways: z.array(throwawaySchema).max(MAX_UNITS_A_SIDE, TOO_MANY).default([]),
});
export type Recruits = z.output<typeof recruitsSchema>;

const headingSchema = z
  .object({ name: nameField, place: idOf('place').nullable(), conditions: setupSchema.shape.conditions })
  .partial();
const sideFieldsSchema = plannedSideSchema.omit({ members: true }).partial();
const sideInputSchema = sideFieldsSchema.extend(recruitsSchema.shape).prefault({});

export const planInputSchema = headingSchema.extend({
  sides: z.tuple([sideInputSchema, sideInputSchema]).prefault([{}, {}]),
});

const sideOfBattle = z.object({ battle: idOf('battle'), side: sideIndexSchema });
const memberOfBattle = sideOfBattle.extend({ member: z.int().min(0) });

export function plan(war: Draft, { sides, ...heading }: z.output<typeof planInputSchema>): PlannedBattle {
  const blank: PlannedBattle = {
    id: war.newId('battle'),
    status: 'planned',
    name: UNNAMED,
    place: null,
    conditions: [],
    sides: bySide((side) => ({
      name: SIDE_ROLES[side],
      auto: false,
      conditions: [],
      defense: side === 1 ? 'settlement' : null,
      members: [],
    })),
  };
  const filled = bySide((side) => {
    const { units, throwaways, ...fields } = sides[side];
    return { ...blank.sides[side], ...defined(fields), members: membersFrom(war, { units, throwaways }) };
  });
  return revise(war, blank, { ...blank, ...defined(heading), sides: filled });
}

export const planningActions = {
  'battle.plan': action(planInputSchema, (war, input) => {
    const { id, name } = plan(war, input);
    return { label: name === UNNAMED ? 'Plan a battle' : `Plan ${name}`, value: id };
  }),

  'battle.edit': action(headingSchema.extend({ battle: idOf('battle') }), (war, { battle: id, ...fields }) => {
    const battle = plannedBattle(war, id);
    return `Change the plan of ${revise(war, battle, { ...battle, ...defined(fields) }).name}`;
  }),

  'battle.editSide': action(sideOfBattle.extend(sideFieldsSchema.shape), (war, { battle: id, side, ...fields }) => {
    return `Change the plan for ${reviseSide(war, plannedBattle(war, id), side, defined(fields)).name}`;
  }),

  'battle.swapSides': action(z.object({ battle: idOf('battle') }), (war, { battle: id }) => {
    const battle = plannedBattle(war, id);
    // The walls stay with whoever now defends.
    const sides = bySide((side) => ({ ...battle.sides[otherSide(side)], defense: battle.sides[side].defense }));
    revise(war, battle, { ...battle, sides });
    swapTallySides(war, id);
    return 'Swap attackers and defenders';
  }),

  'battle.enlist': action(sideOfBattle.extend(recruitsSchema.shape), (war, { battle: id, side, ...recruits }) => {
    const battle = plannedBattle(war, id);
    const joining = membersFrom(war, recruits);
    if (joining.length === 0) refuse('Choose a unit', 'units');
    reviseSide(war, battle, side, { members: [...battle.sides[side].members, ...joining] });
    return `Field ${namesOf(joining.map((member) => troopsOf(war, member)))}`;
  }),

  'battle.deploy': action(memberOfBattle.extend({ deployment: deploymentSchema }), (war, { deployment, ...where }) => {
    if (deployment.leadsAmbush) {
      const battle = plannedBattle(war, where.battle);
      reviseSide(war, battle, where.side, {
        members: battle.sides[where.side].members.map(({ leadsAmbush: _, ...member }) => member),
      });
    }
    const name = reviseMember(war, where, (member) => [{ ...member, ...defined(deployment) }]);
    return `Deploy ${name}`;
  }),

  'battle.editThrowaway': action(memberOfBattle.extend({ troops: throwawaySchema }), (war, { troops, ...where }) => {
    const name = reviseMember(war, where, (member) =>
      'unit' in member ? refuse('Edit a unit of the campaign on the Army screen') : [checkedThrowaway(war, troops)],
    );
    return `Edit ${name}`;
  }),

  'battle.dismiss': action(memberOfBattle, (war, where) => `Take ${reviseMember(war, where, () => [])} off the field`),
};

export function troopsOf(war: War, member: Member): Troops {
  return 'unit' in member ? war.get(member.unit) : member;
}

export function membersFrom(war: War, { units, throwaways }: Recruits): Member[] {
  for (const unit of units.map((id) => war.get(id))) {
    if (!isUnderArms(unit)) refuse(`${unit.name} is no longer under arms (${unit.status})`, 'units');
  }
  return [...units.map((unit) => ({ unit })), ...throwaways.map((troops) => checkedThrowaway(war, troops))];
}

function checkedThrowaway(war: War, troops: Throwaway): Throwaway {
  const why = whyNotViable(troops);
  if (why) refuse(why, 'troops.size');
  if (troops.hp && troops.hp > maxHpOf(troops)) refuse(`Its maximum is ${maxHpOf(troops)} hp`, 'troops.hp');
  const leader = troops.leader && {
    ...troops.leader,
    boons: troops.leader.boons.map((name) => keyOf(boonNamed(war, name))),
  };
  return defined({ ...troops, ...checkedTroops(war, troops), leader });
}

function revise(war: Draft, before: PlannedBattle, after: PlannedBattle): PlannedBattle {
  const units = unitsIn(after);
  const twice = units.find((id, place) => units.indexOf(id) !== place);
  if (twice) refuse(`${war.get(twice).name} is already in this battle`, 'units');
  if (after.place) war.get(after.place);
  const bare = bySide((side) => ({ name: after.sides[side].name, conditions: after.sides[side].conditions }));
  const checked = checkConditions({
    rules: war.settings.houseRules,
    custom: [],
    units: [],
    conditions: after.conditions,
    sides: bare,
  });
  const { conditions } = checked;
  const sides = bySide((side) => ({ ...after.sides[side], conditions: checked.sides[side].conditions }));
  const was = automaticNames(war, before);
  const unwritten = before.sides.filter((_, side) => was.sides[side]).map(({ name }) => name);
  const automatic = {
    battle: was.battle && after.name === before.name,
    sides: bySide((side) => [...unwritten, SIDE_ROLES[side]].includes(sides[side].name)),
  };
  return war.put(withAutomaticNames(war, { ...after, conditions, sides }, automatic));
}

function reviseSide(war: Draft, battle: PlannedBattle, side: SideIndex, fields: Partial<PlannedSide>): PlannedSide {
  const sides = bySide((each) => (each === side ? { ...battle.sides[each], ...fields } : battle.sides[each]));
  return revise(war, battle, { ...battle, sides }).sides[side];
}

/** Replaces one member with what `change` gives, and returns its name. */
function reviseMember(
  war: Draft,
  where: z.output<typeof memberOfBattle>,
  change: (member: Member) => Member[],
): string {
  const battle = plannedBattle(war, where.battle);
  const { members } = battle.sides[where.side];
  const member = members[where.member] ?? refuse('That unit is no longer in the plan');
  reviseSide(war, battle, where.side, { members: members.toSpliced(where.member, 1, ...change(member)) });
  return troopsOf(war, member).name;
}
