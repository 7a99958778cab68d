import type { Draft } from '../campaign/draft';
import type { Id } from '../campaign/ids';
import { refuse } from '../campaign/result';
import type { War } from '../campaign/war';
import type { Resource } from '../catalogue/entry';
import { named } from '../catalogue/lookup';
import { buildingCaution } from '../catalogue/nature';
import { checkResource, writePick } from '../catalogue/picks';
import { RESOURCES } from '../catalogue/resources';
import { buildingsOf } from '../realm/buildings';
import { post } from '../treasury/post';
import type { Unit } from './records';
import { sharesOf } from './shares';
import type { ResourcePick } from './troops';

/** A unit, or a lot in the stores. */
export type Holder = Pick<Unit, 'polity' | 'size'>;

export function resourceOf({ key }: { key: string }): Resource {
  return named(RESOURCES, key, 'a resource', 'key');
}

/** Whether it comes by the piece, as siege engines do. */
export function isCounted(pick: ResourcePick): boolean {
  return resourceOf(pick).counted ?? false;
}

export function saleValue({ paid = 0 }: ResourcePick): number {
  return Math.floor(paid / 2);
}

export function supplyCautions(war: War, polity: Id<'polity'> | null, resource: Resource): string[] {
  const caution = polity && buildingCaution(resource, war.get(polity).name, [...buildingsOf(war, polity)]);
  return caution ? [caution] : [];
}

/** Adds gear to a list. More of the same makes one lot, whose price paid is the sum. */
export function joinResources(held: readonly ResourcePick[], pick: ResourcePick): ResourcePick[] {
  const same = held.find(({ key }) => key === pick.key);
  if (!same) return [...held, pick];
  const joined = { ...same, paid: (same.paid ?? 0) + (pick.paid ?? 0) };
  if (isCounted(pick)) joined.value = (same.value ?? 1) + (pick.value ?? 1);
  if (pick.engineTypes) joined.engineTypes = [...(same.engineTypes ?? []), ...pick.engineTypes];
  return held.map((each) => (each === same ? checkResource(joined) : each));
}

/** Shares gear out, and its price with it. For gear that comes by the piece, each weight is a number of pieces. */
export function divideResource(pick: ResourcePick, weights: readonly number[]): ResourcePick[] {
  const paid = sharesOf(pick.paid ?? 0, weights);
  const types = [...(pick.engineTypes ?? [])];
  return weights.map((weight, place) => ({
    ...pick,
    paid: paid[place] ?? 0,
    ...(isCounted(pick) && { value: weight }),
    ...(pick.engineTypes && { engineTypes: types.splice(0, weight) }),
  }));
}

export function equip(war: Draft, id: Id<'unit'>, pick: ResourcePick): void {
  const { name, resources } = war.get(id);
  if (!isCounted(pick) && resources.some(({ key }) => key === pick.key)) refuse(`${name} already has ${pick.key}`);
  war.patch(id, { resources: joinResources(resources, pick) });
}

/** Gear that belongs to no polity has no stores to go to, and is lost. */
export function putInStores(war: Draft, { polity, size }: Holder, resource: ResourcePick): void {
  if (polity) war.add('gear', { polity, size, resource });
}

export function sell(war: Draft, { polity, size }: Holder, pick: ResourcePick): void {
  const label = `${writePick(pick)}, Size ${size}`;
  if (polity) post(war, polity, [{ category: 'sale', label, amount: saleValue(pick) }]);
}
