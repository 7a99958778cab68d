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

export const BUILDINGS = new Map([
  ...idsByName(`
  City Wall, Moat, Barracks, Watchtower, Fort, Castle, Instant Fortress, Wall of Stone, Smithy, Herbalist, Stable,
  Alchemist, Stockyard, Caster's Tower, Foreign Quarter, Temple, Military Academy, Academy, Cathedral,
  Magical Academy, Magic Shop, University`),
  // Format 1 lacked these, so one that its GM added becomes the standard building at the GM's price and Defense.
  ...idsByName(`
  Arena, Bank, Bardic College, Black Market, Brewery, Bridge, Bureau, Cistern, Dance Hall, Dump, Everflowing Spring,
  Exotic Artisan, Foundry, Garrison, Granary, Graveyard, Guildhall, Hospital, House, Inn, Jail, Library,
  Luxury Store, Magical Streetlamps, Mansion, Market, Menagerie, Mill, Mint, Monastery, Monument, Museum,
  Noble Villa, Observatory, Orphanage, Palace, Park, Paved Streets, Pier, Sewer System, Shop, Shrine, Tannery,
  Tavern, Tenement, Theater, Town Hall, Trade Shop, Watergate, Waterfront, Waterway`),
]);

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

export const ABILITIES = new Map(
  idsByName(`
  Ability Damage/Drain, Amphibious, Animal Friendship, Aquatic, Backstab, Blind-Fighting, Blindsight,
  Bonded Mount, Breath Weapon, Burrow, Cannibalize, Climb, Companions, Create Spawn, Disease, Divine Health,
  Energy Drain, Favored Enemy, Fear, Flight, Healing, Immunity, Incorporeal, Infravision, Inspire Courage,
  Invisibility, Lay on Hands, Light Sensitivity, Magic Resistance, Mindless, Mobility, Paralysis, Petrification,
  Poison, Rage, Rake, Regeneration, Rend, Rock Throwing, Shapeshifting, Significant Defense, Spellcasting,
  Teleportation, Tracking, Trample, Undead, Weapon Specialization`),
);

export const BOONS = new Map(
  idsByName(`
  Bloodied but Unbroken, Defensive Expert, Flexible Tactics, Hit and Run, Hold the Line, Live off the Land,
  Loyalty, Merciless, Sharpshooter, Triage`),
);

export const RESOURCES = new Map(
  idsByName(`
  Healing Potions, Siege Engines, Improved Armor, Improved Weapons, Magic Weapons, Mounts, Ranged Weapons`),
);

export const CONDITIONS = new Map(
  idsByName(`
  Ambush, Fortifications, Advantageous Terrain, Homefield Advantage, Darkness, Dim Light, Fog, Rain, Sandstorm,
  Snow, Wind, PCs Won, PCs Lost, Bright Light, In the Water, On Ships`),
);

export const MORALE_MODIFIERS = new Map(
  idsByName(`
  Abandoned by friends, Hated enemy, Surprised, Enemy uses magic, Own side uses magic, Defending home,
  Defensive ground, Leader of another alignment, Strongest ally fallen, Well treated, Badly treated,
  No enemy slain, Outnumbered 3:1, Outnumbering 3:1, Cannot harm the enemy, Further checks in a round,
  Soldiers’ HD`),
);

export const TACTICS = new Map([
  ...idsByName(`
  Withdraw, False Retreat, Expert Flankers, Cautious Combat, Defensive Wall, Full Defense, Spellbreaker, Taunt,
  Cavalry Experts, Dirty Fighters, Relentless Brutality, Siegebreaker, Sniper Support`),
  ['Standard', 'standard-tactic'],
]);

export const STRATEGIES = new Map([
  ...idsByName(`
  Defensive, Cautious, Aggressive, Reckless`),
  ['Standard', 'standard-strategy'],
]);

export const OFFICES = new Map(
  idsByName(`
  Ruler, Councilor, General, Grand Diplomat, High Priest, Magister, Marshal, Enforcer, Spymaster, Treasurer,
  Warden`),
);

export const PROFICIENCIES = new Map(
  idsByName(`
  Offensive Tactics, Defensive Tactics, Battlefield Command`),
);

/** What a power's choice or a unit's tally could be, besides an entry. */
export const OTHER_WORDS = new Map(
  idsByName('Heal instead, Own shape, Taunts ignored, Under walls, Under water, Under other'),
);

/** The other names that the release took for an entry. */
export const ALIASES = new Map([
  ['Ability Damage', 'ability-damage-drain'],
  ['Ability Drain', 'ability-damage-drain'],
  ['Divine Health (Paladin)', 'divine-health'],
  ['Significant Defence', 'significant-defense'],
  ['Animal Friendship (Druid/Ranger)', 'animal-friendship'],
  ['Backstab (Thief/Spy)', 'backstab'],
  ['Bonded Mount (Paladin)', 'bonded-mount'],
  ['Favoured Enemy', 'favored-enemy'],
  ['Cannibalise', 'cannibalize'],
  ['Inspire Courage (Bard)', 'inspire-courage'],
  ['Lay on Hands (Paladin)', 'lay-on-hands'],
  ['Rage (Berserker)', 'rage'],
  ['Weapon Specialisation', 'weapon-specialization'],
  ['Weapon Specialization (Warriors)', 'weapon-specialization'],
  ['Potions', 'healing-potions'],
  ['Siege Engine', 'siege-engines'],
  ['Improved Armour', 'improved-armor'],
  ['Fortification', 'fortifications'],
  ['Fortified', 'fortifications'],
  ['Terrain', 'advantageous-terrain'],
  ['Homefield', 'homefield-advantage'],
  ['Bright', 'bright-light'],
]);
