// Format 1 kept only a term's label. This is the one place that works out a source from one.

interface OldSource {
  kind: string;
  key: string;
}

/** One of the GM's own abilities or boons. */
export interface OldRule {
  id: string;
  kind: string;
  name: string;
}

export type OldTerm = [label: string, amount: number, cancelled?: string];

/** The catalogue as it was in format 1. */
const NAMES = {
  ability: `
    Ability Damage/Drain, Amphibious, Animal Friendship, Aquatic, Backstab, Blind-Fighting, Blindsight,
    Bonded Mount, Breath Weapon, Burrow, Cannibalize, Climb, Companions, Create Spawn, Disease, Divine Health,
    Energy Drain, Favored Enemy, Fear, Flight, Healing, Immunity, Incorporeal, Infravision, Inspire Courage,
    Invisibility, Lay on Hands, Light Sensitivity, Magic Resistance, Mindless, Mobility, Paralysis, Petrification,
    Poison, Rage, Rake, Regeneration, Rend, Rock Throwing, Shapeshifting, Significant Defense, Spellcasting,
    Teleportation, Tracking, Trample, Undead, Weapon Specialization`,
  boon: `
    Bloodied but Unbroken, Defensive Expert, Flexible Tactics, Hit and Run, Hold the Line, Live off the Land,
    Loyalty, Merciless, Sharpshooter, Triage`,
  gear: `
    Healing Potions, Improved Armor, Improved Weapons, Magic Weapons, Mounts, Ranged Weapons, Siege Engines`,
  condition: `
    Advantageous Terrain, Ambush, Homefield Advantage, Darkness, Dim Light, Fog, Fortifications, Rain, Sandstorm,
    Snow, Wind, Bright Light, In the Water, On Ships, PCs Won, PCs Lost`,
  tactic: `
    Standard, Withdraw, Cautious Combat, Defensive Wall, Full Defense, False Retreat, Spellbreaker, Taunt,
    Cavalry Experts, Dirty Fighters, Expert Flankers, Relentless Brutality, Siegebreaker, Sniper Support`,
  moraleModifier: `
    Abandoned by friends, Hated enemy, Surprised, Enemy uses magic, Own side uses magic, Defending home,
    Defensive ground, Leader of another alignment, Strongest ally fallen, Well treated, Badly treated,
    No enemy slain, Outnumbered 3:1, Outnumbering 3:1, Cannot harm the enemy, Further checks in a round,
    Soldiers’ HD`,
};

const SOURCES = new Map<string, OldSource>([
  ...Object.entries(NAMES).flatMap(([kind, names]) =>
    names.split(',').map((name): [string, OldSource] => [name.trim(), { kind, key: name.trim() }]),
  ),
  ['Walls', { kind: 'condition', key: 'Fortifications' }],
  ['Water', { kind: 'condition', key: 'Fortifications' }],
  ['Other Defense', { kind: 'condition', key: 'Fortifications' }],
  ['Taunted', { kind: 'tactic', key: 'Taunt' }],
  ['Courage lent', { kind: 'ability', key: 'Inspire Courage' }],
]);

export const RULING_PREFIX = 'Ruling: ';

/** A built-in name may be qualified, as in "Merciless (General)" or "Rain, halved by Blind-Fighting". */
export function sourceOfLabel(label: string, rules: readonly OldRule[] = []): OldSource | undefined {
  if (label.startsWith(RULING_PREFIX)) {
    return { kind: 'ruling', key: label.slice(RULING_PREFIX.length).replace(/ \(set to [^()]*\)$/, '') };
  }
  const rule = rules.find(({ name }) => name === label);
  return rule ? { kind: rule.kind, key: rule.id } : SOURCES.get(label.replace(/( \(|,).*/, ''));
}

/** A term as format 2 stores it. Whatever was labelled as a ruling was kept from the players, and so stays secret. */
export function packTerm([label, amount, cancelled]: OldTerm, source?: OldSource): unknown[] {
  const details = {
    ...(source && source.key !== label && { key: source.key }),
    ...(source?.kind === 'ruling' && { secret: true }),
    ...(cancelled && { cancelled }),
  };
  if (Object.keys(details).length > 0) return [label, amount, source?.kind ?? null, details];
  return source ? [label, amount, source.kind] : [label, amount];
}
