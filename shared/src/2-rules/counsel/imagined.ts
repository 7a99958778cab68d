import { deepEqual } from 'fast-equals';
import { defined } from '../../1-core/values/defined';
import type { EntryId } from '../../1-core/values/entry-ids';
import type { Id } from '../../1-core/values/ids';
import { refuse } from '../../1-core/values/result';
import type { CustomRule } from '../catalogue/custom-rule';
import { abilityAbout } from '../catalogue/picks';
import { beginBattle } from '../engine/begin';
import { orderFaults } from '../engine/legality';
import type { BattleUnit, Order, SideIndex, SideSetup } from '../engine/state';
import type { Scenario } from '../forecast/scenario';
import type { HouseRules } from '../model/house-rules';
import type { RuleSetId } from '../model/shapes';
import { atSize, type ProposedSizes } from './balance';
import { bought, type Purchase } from './purchases';

export interface ImaginedUnit extends Omit<BattleUnit, 'side'>, Pick<Order, 'tactic' | 'strategy' | 'overruled'> {
  /** Names it among the battle's units, wherever it stands in their list. */
  key?: number;
  /** For a unit borrowed from the campaign: how it last stood there. What differs from this is the GM's change. */
  original?: Omit<BattleUnit, 'side'>;
}

export interface ImaginedSide extends SideSetup {
  units: ImaginedUnit[];
}

/** A scenario in the shape that a GM edits: by side, each unit with its orders, and free to be unfinished. */
export interface Imagined {
  name?: string;
  ruleSet?: RuleSetId;
  rules: HouseRules;
  custom: CustomRule[];
  conditions: EntryId[];
  /** Units keep their orders, instead of being played by the built-in commander. */
  fixed: boolean;
  sides: [ImaginedSide, ImaginedSide];
  /** The plan that it was copied from, what the sides were then called, and what it then held. */
  origin?: { battle: Id<'battle'>; sideNames: [string, string]; snapshot?: Record<string, unknown> };
}

export function emptyField(rules: HouseRules, ruleSet?: RuleSetId): Imagined {
  const side = (name: string): ImaginedSide => ({ name, conditions: [], units: [] });
  return {
    ...defined({ ruleSet }),
    rules,
    custom: [],
    conditions: [],
    fixed: false,
    sides: [side('Attackers'), side('Defenders')],
  };
}

/** Refuses one that cannot be fought, with the cause. The first side's units come first. */
export function scenarioOf({ name, ruleSet, rules, custom, conditions, fixed, sides }: Imagined): Scenario {
  const fielded = sides.flatMap(({ units }, side) => units.map((unit) => ({ ...unit, side: side as SideIndex })));
  const bare = ({ units: _units, ...side }: ImaginedSide): SideSetup => side;
  const state = beginBattle({
    ...defined({ ruleSet }),
    rules,
    custom,
    conditions,
    sides: [bare(sides[0]), bare(sides[1])],
    units: fielded.map(({ tactic: _t, strategy: _s, overruled: _o, key: _k, original: _b, ...unit }) => unit),
  });
  const orders = fielded.flatMap(({ tactic, strategy, overruled }, unit) =>
    tactic || strategy ? [defined({ unit, tactic, strategy, overruled })] : [],
  );
  const fault = orderFaults(state, orders).find(({ unit }) => !fielded[unit]?.overruled);
  if (fault) refuse(fault.message);
  return { name, state, plan: fixed ? { orders } : { orders, auto: 'all' } };
}

export function imagine({ name, state: { setup }, plan }: Scenario): Imagined {
  const orders = new Map(plan.orders?.map((order) => [order.unit, order]));
  const sideOf = (index: SideIndex): ImaginedSide => ({
    ...setup.sides[index],
    units: setup.units.flatMap(({ side, ...unit }, place) => {
      const { tactic, strategy, overruled } = orders.get(place) ?? {};
      return side === index ? [defined({ ...unit, tactic, strategy, overruled })] : [];
    }),
  });
  const { ruleSet, rules, custom, conditions } = setup;
  return { name, ...defined({ ruleSet }), rules, custom, conditions, fixed: !plan.auto, sides: [sideOf(0), sideOf(1)] };
}

/** Changes units by their place in the battle. */
export function withUnits(
  imagined: Imagined,
  change: (unit: ImaginedUnit, place: number) => ImaginedUnit | ImaginedUnit[],
): Imagined {
  const [first, second] = imagined.sides;
  const changed = (side: ImaginedSide, from: number): ImaginedSide => ({
    ...side,
    units: side.units.flatMap((unit, place) => change(unit, from + place)),
  });
  return { ...imagined, sides: [changed(first, 0), changed(second, first.units.length)] };
}

/** Gives units the parts of these orders that can be given before a battle. */
export function withAdvice(imagined: Imagined, orders: readonly Order[]): Imagined {
  return withUnits(imagined, (unit, place) => {
    const { tactic, strategy, reserve } = orders.find((order) => order.unit === place) ?? {};
    return { ...unit, ...defined({ tactic, strategy, reserve }) };
  });
}

/** Why this advice cannot be taken before a battle begins, or null if it can. */
export function whyNotBeforehand(orders: readonly Order[]): string | null {
  return orders.some(({ target, hold, powers }) => target !== undefined || hold !== undefined || powers)
    ? 'Targets, Hold and powers are ordered once the battle has begun'
    : null;
}

export function withSizes(imagined: Imagined, sizes: ProposedSizes['sizes']): Imagined {
  return withUnits(imagined, (unit, place) => {
    const size = sizes.find((each) => each.unit === place)?.size ?? unit.size;
    return size === unit.size ? unit : atSize(unit, size);
  });
}

export function withBought(imagined: Imagined, { unit: buyer, resource }: Purchase): Imagined {
  return withUnits(imagined, (unit, place) => (place === buyer ? bought(unit, resource) : unit));
}

const FIRST_FOREIGN_SERIAL = 900_000_000;

/** A file's own rules take ids that no campaign reaches, so that they are never taken for this campaign's. */
export function keptApart(imagined: Imagined, campaign: readonly CustomRule[]): Imagined {
  const foreign = imagined.custom.filter((rule) => !campaign.some((own) => deepEqual(own, rule)));
  const custom = foreign.map((rule, place): CustomRule => ({ ...rule, id: `rule:${FIRST_FOREIGN_SERIAL + place}` }));
  const keyFor = (key: EntryId): EntryId => custom[foreign.findIndex(({ id }) => id === key)]?.id ?? key;
  return withUnits({ ...imagined, custom }, ({ abilities, leader, exempt, ...unit }) => ({
    ...unit,
    ...(exempt && { exempt: exempt.map(keyFor) }),
    abilities: abilities.map((pick) => {
      const about = abilityAbout(pick);
      return { ...pick, key: keyFor(pick.key), ...(about && { tag: keyFor(about) }) };
    }),
    ...(leader && { leader: { ...leader, boons: leader.boons.map(keyFor) } }),
  }));
}
