import { deepEqual } from 'fast-equals';
import { z } from 'zod';
import { hexField } from '../../1-core/hexes/hex';
import { defined } from '../../1-core/values/defined';
import { nameField } from '../../1-core/values/fields';
import { type Id, idOf } from '../../1-core/values/ids';
import { refuse } from '../../1-core/values/result';
import { validate } from '../../1-core/values/validate';
import { MAX_UNITS_A_SIDE, type SideIndex, setupSchema, sideIndexSchema } from '../../2-rules/engine/state';
import type { Troops } from '../../2-rules/model/troops';
import { action, type Done } from '../campaign/action';
import type { Draft } from '../campaign/draft';
import { inWordsOf } from '../campaign/rule-set';
import type { War } from '../campaign/war';
import { namesOrCount } from '../forces/selection';
import { isUnderArms } from '../forces/unit';
import { requireInWar } from '../polity/standing';
import { bySide, otherSide, UNNAMED_BATTLE } from './naming';
import { planImagined } from './plan-imagined';
import type { Deployment } from './records';
import {
  deploymentSchema,
  type PlannedBattle,
  type PlannedSide,
  type PlannedUnit,
  plannedSideSchema,
  plannedUnitSchema,
  throwawaySchema,
} from './records';
import { blankPlan, checkedThrowaway, revise } from './revise';
import { plannedBattle } from './state';
import { swapTallySides } from './victory-points';
import { suitedToTheField } from './wrong-terrain';

const TOO_MANY = `A side can field ${MAX_UNITS_A_SIDE} {units} at most`;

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
  hex: hexField.optional(),
  sides: z.tuple([sideInputSchema, sideInputSchema]).prefault([{}, {}]),
});

const sideOfBattle = z.object({ battle: idOf('battle'), side: sideIndexSchema });
/** A member is named by value, since its place in the list shifts as others leave. */
const memberOfBattle = sideOfBattle.extend({ member: plannedUnitSchema });

export function plan(war: Draft, { sides, ...heading }: z.output<typeof planInputSchema>): PlannedBattle {
  const blank = blankPlan(war);
  const headed = { ...blank, ...defined(heading) };
  const filled = bySide((side) => {
    const { units, throwaways, ...fields } = sides[side];
    return {
      ...blank.sides[side],
      ...defined(fields),
      members: suitedToTheField(war, headed, membersFrom(war, { units, throwaways })),
    };
  });
  return revise(war, blank, { ...headed, sides: filled });
}

/** For any action that ends in a plan. It gives the battle's id. */
export function planProposed(war: Draft, proposal: z.input<typeof planInputSchema>): Done<Id<'battle'>> {
  const { id, name } = plan(war, validate(planInputSchema, proposal));
  return { label: name === UNNAMED_BATTLE ? 'Plan a battle' : `Plan ${name}`, value: id };
}

export const planningActions = {
  'battle.plan': action(planInputSchema, planProposed),

  'battle.planImagined': planImagined,

  'battle.edit': action(headingSchema.extend({ battle: idOf('battle') }), (war, { battle: id, ...fields }) => {
    const battle = plannedBattle(war, id);
    // A battle that is moved to a place has left its bare hex.
    const { hex: _hex, ...moved } = battle;
    return `Change the plan of ${revise(war, battle, { ...(fields.place ? moved : battle), ...defined(fields) }).name}`;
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
    const joining = suitedToTheField(war, battle, membersFrom(war, recruits));
    if (joining.length === 0) refuse(inWordsOf(war, 'Choose {a unit}'), 'units');
    reviseSide(war, battle, side, { members: [...battle.sides[side].members, ...joining] });
    return `Field ${namesOrCount(joining.map((member) => troopsOf(war, member)))}`;
  }),

  'battle.deploy': action(memberOfBattle.extend({ deployment: deploymentSchema }), (war, { deployment, ...where }) => {
    const { battle, members, member } = locate(war, where);
    const relieved = ({ leadsAmbush: _, ...other }: PlannedUnit): PlannedUnit => other;
    const other = (each: PlannedUnit): PlannedUnit => (deployment.leadsAmbush ? relieved(each) : each);
    const deployed = members.map((each) => (each === member ? { ...member, ...defined(deployment) } : other(each)));
    reviseSide(war, battle, where.side, { members: deployed });
    return deploymentLabel(troopsOf(war, member).name, defined(deployment));
  }),

  'battle.editThrowaway': action(memberOfBattle.extend({ troops: throwawaySchema }), (war, { troops, ...where }) => {
    const { battle, members, member } = locate(war, where);
    if ('unit' in member) refuse(inWordsOf(war, 'Edit {a unit} of the campaign on the {Army} screen'));
    const edited = checkedThrowaway(war, troops);
    reviseSide(war, battle, where.side, { members: members.map((each) => (each === member ? edited : each)) });
    return `Edit ${member.name}`;
  }),

  'battle.dismiss': action(
    sideOfBattle.extend({
      members: z.array(plannedUnitSchema).min(1, 'Choose {a unit}').max(MAX_UNITS_A_SIDE, TOO_MANY),
    }),
    (war, { members, ...where }) => {
      const battle = plannedBattle(war, where.battle);
      const leaving = members.map((member) => locate(war, { ...where, member }).member);
      const staying = battle.sides[where.side].members.filter((member) => !leaving.includes(member));
      reviseSide(war, battle, where.side, { members: staying });
      return `Take ${namesOrCount(leaving.map((member) => troopsOf(war, member)))} off the field`;
    },
  ),
};

export function troopsOf(war: War, member: PlannedUnit): Troops {
  return 'unit' in member ? war.get(member.unit) : member;
}

export function membersFrom(war: War, { units, throwaways }: Recruits): PlannedUnit[] {
  for (const unit of units.map((id) => war.get(id))) {
    if (!isUnderArms(unit)) refuse(`${unit.name} is no longer under arms (${unit.status})`, 'units');
    requireInWar(war, unit.polity, 'units');
  }
  return [...units.map((unit) => ({ unit })), ...throwaways.map((troops) => checkedThrowaway(war, troops))];
}

function deploymentLabel(name: string, { reserve, ...rest }: Deployment): string {
  if (reserve === undefined || Object.keys(rest).length > 0) return `Change how ${name} takes the field`;
  return reserve ? `Hold ${name} in reserve` : `Put ${name} in the line`;
}

function reviseSide(war: Draft, battle: PlannedBattle, side: SideIndex, fields: Partial<PlannedSide>): PlannedSide {
  const sides = bySide((each) => (each === side ? { ...battle.sides[each], ...fields } : battle.sides[each]));
  return revise(war, battle, { ...battle, sides }).sides[side];
}

/** The member as the plan holds it, with its side's list. */
function locate(
  war: War,
  { battle: id, side, member: asked }: z.output<typeof memberOfBattle>,
): { battle: PlannedBattle; members: PlannedUnit[]; member: PlannedUnit } {
  const battle = plannedBattle(war, id);
  const { members } = battle.sides[side];
  const member = members.find((each) =>
    'unit' in each && 'unit' in asked ? each.unit === asked.unit : deepEqual(defined(each), defined(asked)),
  );
  return {
    battle,
    members,
    member: member ?? refuse(`${troopsOf(war, asked).name} has left the plan, or has changed`),
  };
}
