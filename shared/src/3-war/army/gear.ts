import { counted, listed } from '../../1-core/text/format';
import type { EntryId } from '../../1-core/values/entry-ids';
import type { Id } from '../../1-core/values/ids';
import { refuse } from '../../1-core/values/result';
import { entryName } from '../../2-rules/catalogue/names';
import { buildingCaution, gearCautions } from '../../2-rules/catalogue/nature';
import { writePick } from '../../2-rules/catalogue/picks';
import type { Resource } from '../../2-rules/model/entry';
import { entryOf, findEntry } from '../../2-rules/model/lookup';
import type { RuleSet } from '../../2-rules/model/rule-set';
import type { ResourcePick } from '../../2-rules/model/troops';
import { RULE_SETS, ruleSetFor } from '../../2-rules/rule-sets/rule-sets';
import { menIn, nearestSize } from '../../2-rules/troops/head-count';
import type { Draft } from '../campaign/draft';
import type { War } from '../campaign/war';
import { cautionsFor, labelOf } from '../forces/labels';
import { isUnderArms } from '../forces/unit';
import { unitNature } from '../forces/unit-figures';
import type { Unit } from '../forces/unit-records';
import { buildingsOf } from '../realm/buildings';
import { post } from '../treasury/post';
import { sharesOf } from './shares';

/** A unit, or a lot in the stores. */
export type Holder = Pick<Unit, 'polity' | 'size'>;

export function resourceOf({ catalogue }: RuleSet, { key }: { key: EntryId }): Resource {
  return entryOf(catalogue.resources, key, 'a resource', 'key');
}

const COUNTED = Object.values(RULE_SETS).flatMap(({ catalogue }) =>
  catalogue.resources.filter(({ counted }) => counted),
);

/** Whether it comes by the piece, as siege engines do. */
export function isCounted({ key }: ResourcePick): boolean {
  return findEntry(COUNTED, key) !== undefined;
}

export function saleValue({ paid = 0 }: ResourcePick): number {
  return Math.floor(paid / 2);
}

export function supplyCautions(war: War, polity: Id<'polity'> | null, resource: Resource): string[] {
  const caution = polity && buildingCaution(resource, war.get(polity).name, buildingsOf(war, polity));
  const makesIt = (unit: Unit): boolean =>
    resource.madeBy !== undefined &&
    unit.polity === polity &&
    isUnderArms(unit) &&
    unitNature(war, unit).is[resource.madeBy];
  return caution && !war.all('unit').some(makesIt) ? [caution] : [];
}

/** What the rules have against these units' using some of their gear. */
export function fitnessCautions(war: War, units: readonly Unit[], gearOf: (unit: Unit) => Resource[]): string[] {
  return cautionsFor(war, units, (unit) =>
    gearOf(unit)
      .filter((resource) => gearCautions(unit, resource).length > 0)
      .map((resource) => (name) => gearCautions({ ...unit, name }, resource).join(' ')),
  );
}

export function menEquipped(holder: Pick<Holder, 'size'>, pick: ResourcePick): number {
  return pick.men ?? menIn([holder]);
}

/** Gear apart from its holder, which must say for itself how many men it equips. Engines have no size. */
export function takenFrom(holder: Pick<Holder, 'size'>, pick: ResourcePick): ResourcePick {
  return isCounted(pick) ? pick : { ...pick, men: menEquipped(holder, pick) };
}

/** Gear as a holder keeps it, which leaves out a number of men that the holder's size gives. */
export function heldBy(holder: Pick<Holder, 'size'>, { men, ...pick }: ResourcePick): ResourcePick {
  return men === undefined || men === menIn([holder]) ? pick : { ...pick, men };
}

/** Gear that serves its holder at whatever size that has become. */
export function forAllItsMen({ men: _men, ...pick }: ResourcePick): ResourcePick {
  return pick;
}

/** Gear apart from its holders, with like lots counted together: "Mounts (3) for 500 men". */
export function gearInWords(picks: readonly ResourcePick[]): string {
  const men = new Map<string, number>();
  for (const pick of picks) men.set(writePick(pick), (men.get(writePick(pick)) ?? 0) + (pick.men ?? 0));
  return listed([...men].map(([name, count]) => (count > 0 ? `${name} for ${counted(count, 'man', 'men')}` : name)));
}

/** Adds gear to a unit's. More of the same makes one lot, whose pieces, men and price paid are the sums. */
export function joinResources(
  { name, resources }: Pick<Unit, 'name' | 'resources'>,
  pick: ResourcePick,
): ResourcePick[] {
  const same = resources.find(({ key }) => key === pick.key);
  if (!same) return [...resources, pick];
  const joined = { ...same, paid: (same.paid ?? 0) + (pick.paid ?? 0) };
  if (pick.men !== undefined) joined.men = (same.men ?? 0) + pick.men;
  if (pick.engineTypes) joined.engineTypes = [...(same.engineTypes ?? []), ...pick.engineTypes];
  if (isCounted(pick)) {
    joined.value = (same.value ?? 1) + (pick.value ?? 1);
    const most = findEntry(COUNTED, pick.key)?.value?.most ?? joined.value;
    if (joined.value > most)
      refuse(`${name} would have ${joined.value} ${entryName(pick.key)}, and {a unit} has ${most} at most`);
  }
  return resources.map((each) => (each === same ? joined : each));
}

/** Shares gear out, with its men and its price. For gear that comes by the piece, each weight is a number of pieces. */
export function divideResource(pick: ResourcePick, weights: readonly number[]): ResourcePick[] {
  const paid = sharesOf(pick.paid ?? 0, weights);
  const men = sharesOf(pick.men ?? 0, weights);
  const types = [...(pick.engineTypes ?? [])];
  return weights.map((weight, place) => ({
    ...pick,
    paid: paid[place] ?? 0,
    ...(pick.men !== undefined && { men: men[place] ?? 0 }),
    ...(isCounted(pick) && { value: weight }),
    ...(pick.engineTypes && { engineTypes: types.splice(0, weight) }),
  }));
}

export function equip(war: Draft, id: Id<'unit'>, pick: ResourcePick): void {
  const unit = war.get(id);
  if (!isCounted(pick) && unit.resources.some(({ key }) => key === pick.key)) {
    refuse(`${labelOf(war, unit)} already has ${entryName(pick.key)}`);
  }
  war.patch(id, { resources: joinResources(unit, heldBy(unit, pick)) });
}

/** Gear that belongs to no polity has no stores to go to, and is lost. */
export function putInStores(war: Draft, holder: Holder, pick: ResourcePick): void {
  const size = nearestSize(ruleSetFor(holder), menEquipped(holder, pick));
  if (holder.polity) war.add('gear', { polity: holder.polity, size, resource: heldBy({ size }, pick) });
}

export function sell(war: Draft, holder: Holder, pick: ResourcePick): void {
  const label = gearInWords([takenFrom(holder, pick)]);
  if (holder.polity) post(war, holder.polity, [{ category: 'sale', label, amount: saleValue(pick) }]);
}
