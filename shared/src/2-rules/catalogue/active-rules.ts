import type { EntryKind, Term } from '../../1-core/figures/figure';
import { fold } from '../../1-core/text/near-name';
import type { EntryId } from '../../1-core/values/entry-ids';
import type { Effects, Holding, Pickable, Resource, Trait, Traits } from '../model/entry';
import { TRAITS } from '../model/entry';
import type { Leader } from '../model/leader';
import { findEntry } from '../model/lookup';
import type { AbilityPick, ResourcePick, Troops } from '../model/troops';
import { ruleSetFor } from '../rule-sets/rule-sets';
import { abilitiesWith } from './custom';
import type { CustomRule } from './custom-rule';
import { boonsOf } from './leaders';

/** One rule at work on one unit: an entry of the catalogue, a ruling, or a piece of the basic rules. */
export interface ActiveRule extends Pick<Term, 'label' | 'source' | 'secret' | 'cancelled'> {
  /** Absent where it is no entry. */
  id?: EntryId;
  name: string;
  effects: Effects;
}

interface HeldResource {
  resource: Resource;
  pick: ResourcePick;
  cancelled?: string;
}

const TWICE = 'counts only once';

export function activeRuleOf(
  kind: EntryKind,
  entry: Pickable,
  troops: Troops,
  leader: Leader | null = null,
  pick?: AbilityPick,
): ActiveRule {
  const holding: Holding = { value: pick?.value ?? 0, tag: pick?.tag ?? '', ranged: !!pick?.ranged, troops, leader };
  return {
    id: entry.id,
    name: entry.name,
    source: { kind, key: entry.id },
    label: pick?.tag && !entry.tag?.namesAbility && !entry.tag?.choices ? `${entry.name} (${pick.tag})` : entry.name,
    effects: typeof entry.effects === 'function' ? entry.effects(holding) : entry.effects,
  };
}

/** A unit's gear, with separately bought engines counted together. */
export function resourcesOf(troops: Pick<Troops, 'size' | 'resources'>): HeldResource[] {
  const held: HeldResource[] = [];
  for (const given of troops.resources) {
    const resource = findEntry(ruleSetFor(troops).catalogue.resources, given.key);
    if (!resource) continue;
    const pick = resource.value ? { ...given, value: given.value ?? 1 } : given;
    const earlier = held.find((other) => other.resource === resource);
    if (earlier && resource.counted) earlier.pick = { ...pick, value: (earlier.pick.value ?? 1) + (pick.value ?? 1) };
    else held.push({ resource, pick, cancelled: earlier && TWICE });
  }
  for (const each of held) {
    const better = held.find(({ resource }) => resource.replaces === each.resource.id);
    if (better) each.cancelled = `replaced by ${better.resource.name}`;
  }
  return held;
}

export function enginesOf(troops: Troops): number {
  return resourcesOf(troops).reduce((sum, { resource, pick }) => sum + (resource.counted ? (pick.value ?? 0) : 0), 0);
}

/** All that a unit carries with it: gear, then its commander, its abilities, and what its own fields do. */
export function carriedRules(troops: Troops, leader: Leader | null, custom: readonly CustomRule[]): ActiveRule[] {
  const gear = resourcesOf(troops).map(({ resource, pick, cancelled }) => ({
    ...activeRuleOf('gear', resource, troops, leader, pick),
    cancelled,
  }));
  const own = { name: troops.name, label: troops.name, effects: ruleSetFor(troops).troops.effectsOf(troops) };
  return [...gear, ...(leader ? leaderRules(troops, leader, custom) : []), ...abilityRules(troops, custom), own];
}

export function traitsOf(rules: readonly ActiveRule[]): Traits {
  const live = rules.filter(({ cancelled }) => !cancelled);
  const held = new Set(live.flatMap(({ effects }) => effects.traits ?? []));
  for (const trait of live.flatMap(({ effects }) => effects.suppresses ?? [])) held.delete(trait);
  return Object.fromEntries(TRAITS.map((trait) => [trait, held.has(trait)])) as Record<Trait, boolean>;
}

function leaderRules(troops: Troops, leader: Leader, custom: readonly CustomRule[]): ActiveRule[] {
  const ruleSet = ruleSetFor(troops);
  const leadership = {
    name: 'Commander',
    label: 'Commander',
    effects: { modifiers: ruleSet.leaders.modifiersOf(leader) },
  };
  const boons = boonsOf(ruleSet, leader, custom).map(({ boon, office, inert }) => ({
    ...activeRuleOf('boon', boon, troops, leader),
    label: office ? `${boon.name} (${office})` : boon.name,
    cancelled: inert,
  }));
  return [leadership, ...boons];
}

function abilityRules(troops: Troops, custom: readonly CustomRule[]): ActiveRule[] {
  const abilities = abilitiesWith(ruleSetFor(troops), custom);
  const seen = new Set<string>();
  return troops.abilities.flatMap((pick) => {
    const ability = findEntry(abilities, pick.key);
    if (!ability) return [];

    const identity = `${ability.id}:${ability.repeats ? fold(pick.tag ?? '') : ''}`;
    const cancelled = seen.has(identity) ? TWICE : undefined;
    seen.add(identity);
    return [{ ...activeRuleOf('ability', ability, troops, null, pick), cancelled }];
  });
}
