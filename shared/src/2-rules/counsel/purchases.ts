import { resourcesOf } from '../catalogue/active-rules';
import { gearCautions } from '../catalogue/nature';
import { writePick } from '../catalogue/picks';
import { resourcePrice } from '../catalogue/prices';
import { beginBattle } from '../engine/begin';
import { labelsOf } from '../engine/labels';
import { type BattleUnit, MAX_UNITS_A_SIDE, type Setup, type SideIndex } from '../engine/state';
import { troopFigures } from '../figures/troop-figures';
import type { Resource } from '../model/entry';
import type { ResourcePick, Troops } from '../model/troops';
import { ruleSetIn } from '../rule-sets/rule-sets';
import { type Comparison, compare, type Variant } from './compare';
import type { Matchup, Study } from './study';

const TRIALS = 6000;
/** Mounts are priced by their HD, so counsel must choose some: these are warhorses. */
const MOUNT_HD = 3;

export interface Purchase {
  /** The unit that it is for, or that it copies. */
  unit: number;
  who: string;
  what: string;
  /** Null for a second unit like it. */
  resource: ResourcePick | null;
  price: number;
  /** The Consumption that it adds each week. */
  upkeep: number;
}

/** What a side could buy before the battle, by the chance to win gained for each BP. */
export function studyPurchases({ side, ...base }: Matchup & { side: SideIndex }): Study<Comparison<Purchase>> {
  const { setup } = base.state;
  const variants = purchasesFor(setup, side).map(
    (option): Variant<Purchase> => ({
      option,
      state: beginBattle(withPurchase(setup, option)),
      plan: option.resource ? base.plan : withNewcomer(base, option.unit),
    }),
  );
  return compare(base, variants, side, TRIALS, ({ gain, price }) => gain / Math.max(1, price));
}

export function purchasesFor(setup: Setup, side: SideIndex): Purchase[] {
  const context = { houseRules: setup.rules, custom: setup.custom };
  const { catalogue, words } = ruleSetIn(setup);
  const labels = labelsOf(setup);
  const room = setup.units.filter((troops) => troops.side === side).length < MAX_UNITS_A_SIDE;
  return setup.units.flatMap((troops, unit) => {
    if (troops.side !== side) return [];
    const who = labels[unit] ?? troops.name;
    const { price, consumption } = troopFigures(troops, context);
    const gear = catalogue.resources
      .filter((resource) => canTake(troops, resource))
      .map((resource): Purchase => {
        const pick = { key: resource.id, ...(resource.value && { value: resource.value.usual ?? MOUNT_HD }) };
        return {
          unit,
          who,
          what: writePick(pick),
          resource: pick,
          price: resourcePrice(resource, pick, troops.size),
          upkeep: troopFigures(equipped(troops, pick), context).consumption.value - consumption.value,
        };
      });
    const twin = {
      unit,
      who,
      what: `A second ${words.unit} like it`,
      resource: null,
      price: price.value,
      upkeep: consumption.value,
    };
    return room ? [...gear, twin] : gear;
  });
}

function withPurchase(setup: Setup, { unit, resource }: Pick<Purchase, 'unit' | 'resource'>): Setup {
  const troops = setup.units[unit] as BattleUnit;
  const [same = troops, ...newcomers] = bought(troops, resource);
  return { ...setup, units: [...setup.units.with(unit, same), ...newcomers] };
}

/** The unit with its new gear; or, with no gear named, the unit and a freshly mustered twin. */
export function bought<T extends Omit<BattleUnit, 'side'>>(troops: T, pick: ResourcePick | null): T[] {
  if (pick) return [equipped(troops, pick)];
  const fresh = {
    ref: undefined,
    leader: undefined,
    hp: undefined,
    unpaidWeeks: 0,
    hunger: undefined,
    disease: 0,
    drained: false,
    routed: false,
  };
  return [troops, { ...troops, ...fresh }];
}

function canTake(troops: BattleUnit, resource: Resource): boolean {
  const held = resourcesOf(troops).some((each) => each.resource === resource);
  return (resource.counted || !held) && gearCautions(troops, resource).length === 0;
}

/** Engines join those that it has. */
function equipped<T extends Troops>(troops: T, pick: ResourcePick): T {
  const resources = resourcesOf({ ...troops, resources: [...troops.resources, pick] }).map((held) => held.pick);
  return { ...troops, resources };
}

/** A newcomer is played as its model is. */
function withNewcomer({ state, plan }: Matchup, model: number): Matchup['plan'] {
  const { auto } = plan;
  return Array.isArray(auto) && auto.includes(model) ? { ...plan, auto: [...auto, state.setup.units.length] } : plan;
}
