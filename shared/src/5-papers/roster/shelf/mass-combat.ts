export const READY_UNITS = `
Name|Size|HD|AC|Morale|Move (rate)|Alignment|Creature|Resources|Abilities
Village Levy|V|0|11|7|12|N|Human||
Town Watch|III|1|13|10|12|LN|Human||
Spear Company|IV|1|15|12|9|N|Human||
Longbow Company|IV|1|13|12|12|N|Human|Ranged Weapons|
Hired Crossbows|III|2|14|10|9|N|Human|Ranged Weapons, Improved Weapons|
Veteran Foot|IV|3|16|14|9|LN|Human|Improved Armor|Weapon Specialization
Outriders|III|2|13|12|24|N|Human|Mounts (2)|Tracking
Household Knights|II|5|18|16|15|LG|Human|Mounts (3), Improved Weapons|Trample
Siege Train|III|1|12|10|6|N|Human|Siege Engines (2)|
Temple Guard|III|3|16|15|9|LG|Human||Healing, Spellcasting (2)
College of Battle Mages|I|7|11|11|12|N|Human||Spellcasting (4, ranged)
Dwarf Shieldwall|IV|2|17|15|6|LG|Dwarf|Improved Armor|Infravision, Favored Enemy (Goblin)
Elf Wardens|III|3|15|13|12|CG|Elf|Ranged Weapons|Infravision, Tracking
Halfling Slingers|III|1|13|11|6|NG|Halfling|Ranged Weapons|Backstab
Hippogriff Lancers|II|4|15|14|36|N|Human||Flight
Goblin Mob|V|0|13|8|6|LE|Goblin||Infravision, Light Sensitivity
Wolf Riders|III|3|14|10|18|CE|Goblin|Mounts (3)|Infravision, Tracking
Orc Warband|V|1|14|11|9|CE|Orc||Infravision, Light Sensitivity, Rage
Marsh Reavers|III|2|15|13|6|N|Lizardfolk||Amphibious, Cannibalize
Bone Legion|V|1|13|20|12|NE|Skeleton||Mindless, Undead
Ogre Maulers|II|4|15|12|9|CE|Ogre||Infravision
Troll Pack|I|6|16|14|12|CE|Troll||Regeneration (2), Rend
Hill Giants|I|12|17|13|12|CE|Giant||Rock Throwing`;
