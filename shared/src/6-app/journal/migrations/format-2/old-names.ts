// The names under which format 1 stored the entries of the rules, and the ids that they have had since.

/** Nearly every id is its old name in lower case, with hyphens. */
function idsByName(names: string): [name: string, id: string][] {
  return names.split(',').map((listed) => {
    const name = listed.trim();
    return [
      name,
      name
        .toLowerCase()
        .replace(/['’]/g, '')
        .replace(/[^a-z0-9]+/g, '-'),
    ];
  });
}

export const BUILDINGS = new Map(
  idsByName(`
  City Wall, Moat, Barracks, Watchtower, Fort, Castle, Instant Fortress, Wall of Stone, Smithy, Herbalist, Stable,
  Alchemist, Stockyard, Caster's Tower, Foreign Quarter, Temple, Military Academy, Academy, Cathedral,
  Magical Academy, Magic Shop, University`),
);

export const ADVANTAGES = new Map(
  idsByName(`
  Bardic Knowledge, Divination Spells, Leadership, Scouting, Terrain and Fortifications`),
);

/** Auras, talents, tables and their rows. Engines, materials and bows are rows. */
export const SCENE_ENTRIES = new Map([
  ...idsByName(`
  Animal Commander, Archery Commander, Bloodthirsty Commander, Deathslayer Commander, Defensive Commander,
  Doublestrike Commander, Dwarf Commander, Elf Commander, Feral Commander, Giant-Killer Commander,
  Goblinoid Commander, Healing Commander, Maneuvering Commander, Melee Commander, Mobile Commander,
  Necromantic Commander, Opportunistic Commander, Orc Commander, Orderly Commander, Protective Commander,
  Pursuing Commander, Reckless Commander, Runt-Squasher Commander, Sneaky Commander, Spellslinging Commander,
  Steadfast Commander, Tyrannical Commander, Wild empathy, Point Blank Shot, Turn undead, Rebuke undead,
  Sneak attack, 1st-level spells, Diplomacy 5 ranks, Handle Animal 5 ranks, Intimidate 5 ranks, Spellcraft 5 ranks`),
  ...idsByName(`
  Siege engines, Walls, Carrying, Carrying by size, Objectives, Bows, Rally DCs, Rally modifiers, Crazed,
  Range and misses, Ranks, Falling objects, Light ballista, Heavy ballista, Light mangonel, Heavy mangonel,
  Scorpion, Light trebuchet, Heavy trebuchet, Battering ram, Siege tower, Wood, Masonry, Reinforced masonry,
  Hewn stone, Iron, Help friendly troops, Attack siege engines, Defeat a unit, Disrupt command, Disrupt supply,
  Hold or seize a point, Shortbow, Composite shortbow, Longbow, Composite longbow, Light crossbow, Heavy crossbow,
  Sling, Siege engines, Volleys, Dropped objects, Boulder, Great stone, Stone, Small stone, Cobble, Brick, Pebble`),
  ['A rally failed in the last minute', 'failed-lately'],
  ['Rallier at half hp or less', 'rallier-bloodied'],
  ['Enemies seen fleeing', 'enemies-fleeing'],
  ['5 ranks of Diplomacy or Intimidate', 'persuasive'],
  ['No enemy in sight', 'no-enemy-in-sight'],
  ...Array.from({ length: 20 }, (_, place): [string, string] => [`Strength ${place + 1}`, `${place + 1}`]),
]);
