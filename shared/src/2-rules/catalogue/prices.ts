import type { Resource } from '../model/entry';
import type { HouseRules } from '../model/house-rules';
import { findEntry } from '../model/lookup';
import type { Size } from '../model/sizes';
import type { ResourcePick, Troops } from '../model/troops';
import { ruleSetFor } from '../rule-sets/rule-sets';
import { SIZE_TABLE } from '../troops/sizes';

/** Before it is scaled for size. */
export function listedPrice(resource: Resource, pick: Pick<ResourcePick, 'value'>): number {
  return resource.price * (resource.value ? (pick.value ?? 1) : 1);
}

export function resourcePrice(resource: Resource, pick: Pick<ResourcePick, 'value'>, size: Size): number {
  const listed = listedPrice(resource, pick);
  return resource.counted ? listed : scaled(listed, size);
}

/** Its price to troops that are raised with it, beside the rest of their gear. */
export function outfitPrice(
  resource: Resource,
  pick: Pick<ResourcePick, 'value'>,
  { size, resources }: Pick<Troops, 'size' | 'resources'>,
): number {
  const { catalogue, troops } = ruleSetFor({ size });
  const replaced = resources.some(({ key }) => findEntry(catalogue.resources, key)?.replaces === resource.id);
  return replaced && !troops.pricesReplacedGear ? 0 : resourcePrice(resource, pick, size);
}

export function resourceConsumption(
  resource: Resource,
  pick: Pick<ResourcePick, 'value'>,
  size: Size,
  houseRules: HouseRules,
): number {
  if (resource.counted) return resource.consumption * (pick.value ?? 1);
  const scales = resource.consumption > 0 && ruleSetFor({ size }).troops.scalesUpkeep(houseRules);
  return scales ? scaled(resource.consumption, size) : resource.consumption;
}

function scaled(amount: number, size: Size): number {
  return Math.max(1, Math.floor(amount * SIZE_TABLE[size].multiplier));
}
