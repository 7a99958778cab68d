import type { Leader } from '../troops/leader';
import type { AbilityPick, ResourcePick, Troops } from '../troops/troops';
import { abilitiesWith } from './custom';
import type { CustomRule } from './custom-rule';
import {
  type CatalogueEntry,
  type Effects,
  type Holding,
  type Resource,
  TRAITS,
  type Trait,
  type Traits,
} from './entry';
import { boonsOf } from './leaders';
import { findNamed, fold } from './lookup';
import { loyaltyAdjustment } from './morale';
import { writePick } from './picks';
import { RESOURCES } from './resources';

/** One entry at work on one unit. */
export interface ActiveRule {
  name: string;
  label: string;
  effects: Effects;
  /** Why none of it counts. */
  cancelled?: string;
  /** An enemy can be immune to it. */
  ability?: boolean;
  /** It is no entry of the catalogue, so the GM cannot exempt a unit from it. */
  fixed?: boolean;
}

interface HeldResource {
  resource: Resource;
  pick: ResourcePick;
  cancelled?: string;
}

const TWICE = 'counts only once';

export function activeRuleOf(
  entry: CatalogueEntry,
  troops: Troops,
  leader: Leader | null,
  pick?: AbilityPick,
): ActiveRule {
  const holding: Holding = { value: pick?.value ?? 0, tag: pick?.tag ?? '', ranged: !!pick?.ranged, troops, leader };
  return {
    name: entry.name,
    label: pick ? writePick({ key: entry.name, tag: pick.tag }) : entry.name,
    effects: typeof entry.effects === 'function' ? entry.effects(holding) : entry.effects,
  };
}

/** A unit's gear, with separately bought engines counted together. */
export function resourcesOf({ resources }: Pick<Troops, 'resources'>): HeldResource[] {
  const held: HeldResource[] = [];
  for (const given of resources) {
    const resource = findNamed(RESOURCES, given.key);
    if (!resource) continue;
    const pick = resource.value ? { ...given, value: given.value ?? 1 } : given;
    const earlier = held.find((other) => other.resource === resource);
    if (earlier && resource.counted) earlier.pick = { ...pick, value: (earlier.pick.value ?? 1) + (pick.value ?? 1) };
    else held.push({ resource, pick, cancelled: earlier && TWICE });
  }
  for (const each of held) {
    const better = held.find(({ resource }) => resource.replaces === each.resource.name);
    if (better) each.cancelled = `replaced by ${better.resource.name}`;
  }
  return held;
}

/** All that a unit carries with it: gear, then its commander, then its abilities. */
export function carriedRules(troops: Troops, leader: Leader | null, custom: readonly CustomRule[]): ActiveRule[] {
  const gear = resourcesOf(troops).map(({ resource, pick, cancelled }) => ({
    ...activeRuleOf(resource, troops, leader, pick),
    cancelled,
  }));
  return [...gear, ...(leader ? leaderSources(troops, leader, custom) : []), ...abilitySources(troops, custom)];
}

export function traitsOf(sources: readonly ActiveRule[]): Traits {
  const held = new Set(sources.flatMap(({ effects, cancelled }) => (cancelled ? [] : (effects.traits ?? []))));
  return Object.fromEntries(TRAITS.map((trait) => [trait, held.has(trait)])) as Record<Trait, boolean>;
}

function leaderSources(troops: Troops, leader: Leader, custom: readonly CustomRule[]): ActiveRule[] {
  const leadership: ActiveRule = {
    name: 'Leadership',
    fixed: true,
    label: `Leadership ${leader.leadership}`,
    effects: { modifiers: [{ figure: 'morale', amount: loyaltyAdjustment(leader.leadership) }] },
  };
  const boons = boonsOf(leader, custom).map(({ boon, office, inert }) => ({
    ...activeRuleOf(boon, troops, leader),
    label: office ? `${boon.name} (${office})` : boon.name,
    cancelled: inert,
  }));
  return [leadership, ...boons];
}

function abilitySources(troops: Troops, custom: readonly CustomRule[]): ActiveRule[] {
  const abilities = abilitiesWith(custom);
  const seen = new Set<string>();
  return troops.abilities.flatMap((given) => {
    const ability = findNamed(abilities, given.key);
    if (!ability) return [];
    const about = ability.tag?.namesAbility && given.tag ? findNamed(abilities, given.tag) : undefined;
    const pick = about ? { ...given, tag: about.name } : given;
    const identity = `${ability.name}:${ability.repeats ? fold(pick.tag ?? '') : ''}`;
    const cancelled = seen.has(identity) ? TWICE : undefined;
    seen.add(identity);
    return [{ ...activeRuleOf(ability, troops, null, pick), ability: true, cancelled }];
  });
}
