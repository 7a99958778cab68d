import { defined } from '../../1-core/values/defined';
import type { EntryId } from '../../1-core/values/entry-ids';
import type { Id } from '../../1-core/values/ids';
import { refuse } from '../../1-core/values/result';
import type { CustomRule } from '../../2-rules/catalogue/custom-rule';
import { rulesReferredTo } from '../../2-rules/catalogue/referred';
import { beginBattle } from '../../2-rules/engine/begin';
import type { BattleState, BattleUnit, Setup, SideIndex } from '../../2-rules/engine/state';
import { PCS_LOST, PCS_WON } from '../../2-rules/entries/conditions';
import type { Defense } from '../../2-rules/model/defense';
import { leaderSchema, troopsSchema } from '../../2-rules/rule-sets/schemas';
import type { War } from '../campaign/war';
import { hasBegun } from '../forces/engagements';
import { isUnderArms } from '../forces/unit';
import { unitContext } from '../forces/unit-figures';
import type { Unit } from '../forces/unit-records';
import { builtDefense, defenseOf } from '../realm/buildings';
import { bySide, SIDES } from './naming';
import type { Battle, BegunBattle, PlannedBattle, PlannedUnit } from './records';
import { sceneEdge } from './victory-points';

const PC_CONDITIONS = [PCS_WON.id, PCS_LOST.id];

/** A battle as the engine sees it: where it stands, or how it would begin today. Refuses one that cannot begin. */
export function stateOf(war: War, battle: Battle): BattleState {
  if (!hasBegun(battle)) return beginBattle(withSceneEdge(war, battle.id, setupOf(war, battle)));
  return { setup: withSceneEdge(war, battle.id, battle.setup), progress: war.get(battle.progressId).progress };
}

/** The units that the built-in commander plays. */
export function autoUnits(battle: Battle, { setup }: BattleState): number[] {
  return setup.units.flatMap(({ side }, unit) => (battle.sides[side].auto ? [unit] : []));
}

export function plannedBattle(war: War, id: Id<'battle'>): PlannedBattle {
  const battle = war.get(id);
  return hasBegun(battle) ? refuse(`${battle.name} has begun. Change it by a ruling instead.`) : battle;
}

export function begunBattle(war: War, id: Id<'battle'>): BegunBattle {
  const battle = war.get(id);
  return hasBegun(battle) ? battle : refuse(`${battle.name} is only planned. Begin it first.`);
}

export function openBattle(war: War, id: Id<'battle'>): BegunBattle {
  const battle = begunBattle(war, id);
  return battle.status === 'open' ? battle : refuse(`${battle.name} is over. Undo its end to play on.`);
}

/** A plan outlasts its units: one that has left the war since is passed over. */
export function takesTheField(war: War, member: PlannedUnit): boolean {
  return !('unit' in member) || isUnderArms(war.get(member.unit));
}

export function battleUnitFor(war: War, { orders: _orders, ...member }: PlannedUnit, side: SideIndex): BattleUnit {
  if (!('unit' in member)) return { ...member, side };
  const { unit, ...deployment } = member;
  return { ...battleUnitOf(war, war.get(unit), side), ...deployment };
}

export function plannedDefense(war: War, { place, sides }: PlannedBattle, side: SideIndex): Defense | undefined {
  const { defense } = sides[side];
  if (defense !== 'settlement') return defense ?? undefined;
  if (!place) return undefined;
  // A place is fortified even once its Defense is worn to 0.
  const { walls, water, other } = builtDefense(war, war.get(place));
  return walls + water + other > 0 ? defenseOf(war, war.get(place)) : undefined;
}

/** The set-up that the GM chose, without the scenes' part in it. */
export function setupOf(war: War, battle: PlannedBattle): Setup {
  const units = SIDES.flatMap((side) => {
    const fielded = battle.sides[side].members.filter((member) => takesTheField(war, member));
    return fielded.map((member) => battleUnitFor(war, member, side));
  });
  const sides = bySide((side) => {
    const { name, conditions } = battle.sides[side];
    const defense = plannedDefense(war, battle, side);
    return { name, conditions, ...(defense && { defense }) };
  });
  return {
    ...defined({ ruleSet: war.settings.ruleSet }),
    rules: war.settings.houseRules,
    custom: customRulesOf(war, units),
    conditions: battle.conditions,
    sides,
    units,
  };
}

export function customRulesOf(
  war: War,
  units: readonly Pick<BattleUnit, 'abilities' | 'leader' | 'exempt'>[],
): CustomRule[] {
  return rulesReferredTo(war.all('rule'), units);
}

/** A tally of victory points replaces any ±4 that was ticked by hand, so that it counts once. */
function withSceneEdge(war: War, battle: Id<'battle'>, setup: Setup): Setup {
  const edge = sceneEdge(war, battle);
  if (!edge) return setup;
  return withPcConditions(setup, (side) => (side === edge.side ? [edge.amount > 0 ? PCS_WON.id : PCS_LOST.id] : []));
}

/** The tally can still change, so what it gives is never stored with the battle. */
export function withoutSceneEdge(war: War, battle: BegunBattle, setup: Setup): Setup {
  if (!sceneEdge(war, battle.id)) return setup;
  return withPcConditions(setup, (side) =>
    battle.setup.sides[side].conditions.filter((id) => PC_CONDITIONS.includes(id)),
  );
}

function withPcConditions(setup: Setup, held: (side: SideIndex) => EntryId[]): Setup {
  const sides = bySide((side) => {
    const others = setup.sides[side].conditions.filter((id) => !PC_CONDITIONS.includes(id));
    return { ...setup.sides[side], conditions: [...others, ...held(side)] };
  });
  return { ...setup, sides };
}

/** A campaign's unit as it would take the field today. */
export function battleUnitOf(war: War, unit: Unit, side: SideIndex): BattleUnit {
  const { leader, unpaidWeeks, hunger, disease, drained, rulings } = unitContext(war, unit);
  return defined({
    ...troopsSchema.parse(unit),
    side,
    ref: unit.id,
    leader: leader ? leaderSchema.parse(leader) : undefined,
    hp: Math.max(1, unit.hp),
    unpaidWeeks: unpaidWeeks || undefined,
    hunger: hunger || undefined,
    disease: disease || undefined,
    drained: drained || undefined,
    routed: unit.status === 'routed' || undefined,
    rulings:
      rulings.length > 0
        ? rulings.map(({ name, figure, mode, amount }) => ({ name, figure, mode, amount }))
        : undefined,
  });
}
