import { maxHpOf } from '../army/sizes';
import { writePick } from '../catalogue/picks';
import { SIEGE_ENGINES } from '../catalogue/resources';
import { resourcesOf } from '../catalogue/sources';
import { beginBattle } from '../engine/begin';
import { Field } from '../engine/field';
import type { Fighter } from '../engine/fighter';
import { orderFaults } from '../engine/legality';
import type { Order } from '../engine/state';
import { unless } from '../engine/vitals';
import type { Scenario } from './read-scenario';
import type { ScenarioFile } from './scenario-schema';

type FileSide = ScenarioFile['sides'][0];

/**
 * The text of a scenario file. A file holds a battle about to begin, so one in progress is written as its
 * standing units with their present hp, orders and Defense, and without passing effects such as poison.
 */
export function writeScenario({ name, state, plan }: Scenario): string {
  const field = new Field(state);
  const { rules, conditions, custom, sides } = state.setup;
  const orders = field.fighters.map((self) => orderOf(self, plan.orders));
  const faulted = new Set(orderFaults(beginBattle(state.setup), orders).map(({ unit }) => unit));
  const [first, second] = field.sides.map(
    ({ index, members, walls, water, other }): FileSide => ({
      ...sides[index],
      defense: sides[index].defense && { walls, water, other },
      units: members
        .filter(({ standing }) => standing)
        .map((self) => writeUnit(self, orders[self.index], faulted.has(self.index))),
    }),
  );
  const held = new Set(
    state.setup.units.flatMap((unit) => [...unit.abilities.map(({ key }) => key), ...(unit.leader?.boons ?? [])]),
  );
  const customRules = custom.filter(({ id }) => held.has(id));
  const file = {
    name,
    rules,
    conditions,
    orders: plan.thenAuto || plan.auto === 'all' || plan.auto?.length ? 'auto' : 'fixed',
    customRules: customRules.length > 0 ? customRules : undefined,
    sides: [first, second],
  };
  return `${JSON.stringify(file, null, 2)}\n`;
}

function orderOf(self: Fighter, orders: readonly Order[] = []): Order {
  const given = orders.find(({ unit }) => unit === self.index);
  return {
    unit: self.index,
    tactic: given?.tactic ?? (self.tacticChosen ? self.tactic.name : undefined),
    strategy: given?.strategy ?? (self.strategyChosen ? self.strategy.name : undefined),
    reserve: given?.reserve ?? self.reserve,
  };
}

function writeUnit(self: Fighter, order: Order | undefined, overruled: boolean): FileSide['units'][number] {
  const { side: _side, ref: _ref, spawnOf: _spawnOf, leader: _leader, ...troops } = self.troops;
  const { custom } = self.field.start.setup;
  const { leader } = self.outfit;
  const gear = resourcesOf(troops).flatMap(({ resource, pick }) => {
    if (resource !== SIEGE_ENGINES) return [pick];
    return self.engines > 0 ? [{ ...pick, value: self.engines }] : [];
  });
  return {
    ...troops,
    hp: unless(self.hp, maxHpOf(troops)),
    reserve: order?.reserve || undefined,
    resources: gear.map((pick) => writePick(pick)),
    abilities: troops.abilities.map((pick) => writePick(pick, custom)),
    commander: leader ? { ...leader, boons: leader.boons.map((key) => writePick({ key }, custom)) } : undefined,
    tactic: order?.tactic,
    strategy: order?.strategy,
    overruled: overruled || undefined,
  };
}
