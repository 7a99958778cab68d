/** The sample armies of Ultimate Campaign, with their printed figures. Each die is the one that gives its hp. */
export const SAMPLE_ARMIES = `
Name|Alignment|Size|Creature|ACR|Hit die|hp|DV|OM|Speed|Consumption|Tactics|Resources|Special|Note
Army (Colossal)|N|Colossal|humans|9|d10|49|19|+9|1|4|||bravery +1|
Army (Gargantuan)|N|Gargantuan|humans|7|d10|38|17|+7|1|3|||bravery +1|
Army (Huge)|N|Huge|humans|5|d10|27|15|+5|1|2|||bravery +1|
Army (Large)|N|Large|humans|3|d10|16|13|+3|1|1|||bravery +1|
Army (Medium)|N|Medium|humans|1|d10|5|11|+1|1|1|||bravery +1|
Boggard Army|CE|Medium|boggards|2|d8|9|12|+2|1|1|||darkvision, low-light vision, mobility advantage (swamps)|Swamps do not slow it
Centaur Army|N|Medium|centaurs|3|d10|16|13|+3, ranged|2|1|cavalry experts||mount, darkvision|
Dwarven Defenders|LN|Medium|dwarves|1|d10|5|11|+1|1|1|defensive wall||bravery +1, darkvision|
Duergar Army|LE|Medium|duergar|1|d10|5|11|+2, ranged|1|1|||darkvision, immune to paralysis and poison, light sensitivity|Inborn magic gives 1 of its OM
Drow Army|CE|Medium|drow|1|d6|3|11|+3, ranged|2|1|dirty fighters, false retreat, sniper support, spellbreaker||darkvision, light sensitivity, poison, spell resistance|Inborn magic gives 2 of its OM
Elite Army Commandos|N|Medium|humans|3|d10|16|13|+3, ranged|2|1|expert flankers, siegebreaker|healing potions, improved armor, improved weapons, ranged weapons|armor training, bravery +1, weapon specialization|
Elite Mounted Knights|N|Medium|humans|2|d10|11|15|+5|1|4||improved armor, improved weapons, mounts||
Elven Wardens|N|Medium|elves|1|d10|5|11|+1|1|1|sniper support||combat style, favored enemy (orc), track|
Ghoul Army|CE|Medium|ghouls|1|d8|4|11|+1|2|1|||cannibalize, darkvision, disease, paralysis, undead|
Gnoll Army|CE|Medium|gnolls|1|d8|4|11|+1|2|1|||darkvision|
Gnome Stalkers|N|Medium|gnomes|1|d10|5|11|+2|1|1|taunt||bravery +1|Inborn magic gives 1 of its OM
Goblin Army|CE|Medium|goblins|1/2|d10|2|10|+0, ranged|1|1|||darkvision|
Goblin Horde|CE|Huge|goblins|3|d10|16|13|+3, ranged|1|1|||darkvision|
Half-Orc Berserkers|CN|Medium|half-orcs|1|d12|6|11|+1|2|1|relentless brutality||rage|
Halfling Scouts|LN|Medium|halflings|1|d8|4|11|+1|1|1|withdraw||evasion, rogue talent (bleed), sneak attack|
Hobgoblin Army|LE|Medium|hobgoblins|1|d10|5|12|+2, ranged|2|2|siegebreaker|improved armor, improved weapons, ranged weapons|armor training, bravery +1, darkvision|
Kobold Army|LE|Huge|kobolds|2|d10|11|12|+2|2|1|dirty fighters||darkvision, light sensitivity|
Lizardfolk Army|N|Medium|lizardfolk|1|d8|4|11|+1, ranged|2|1|||amphibious, aquatic, cannibalize|
Militia (Colossal)|N|Colossal|humans|7|d10|38|17|+7|2|3||||
Militia (Gargantuan)|N|Gargantuan|humans|5|d10|27|15|+5|2|2||||
Militia (Huge)|N|Huge|humans|3|d10|16|13|+3|2|1||||
Militia (Large)|N|Large|humans|1|d10|5|11|+1|2|1||||
Orc Army|CE|Medium|orcs|2|d10|11|13|+2, ranged|2|2||improved armor|armor training, bravery +1, cannibalize, ferocity, light sensitivity|
Orc Horde|CE|Medium|orcs|1|d10|5|11|+1, ranged|2|1|||cannibalize, ferocity, light sensitivity|
Skeleton Horde (Colossal)|NE|Colossal|human skeletons|7|d8|31|19|+7|2|3|||darkvision, mindless, undead|
Skeleton Horde (Gargantuan)|NE|Gargantuan|human skeletons|5|d8|22|17|+5|2|2|||darkvision, mindless, undead|
Skeleton Horde (Huge)|NE|Huge|human skeletons|3|d8|13|15|+3|2|1|||darkvision, mindless, undead|
Skeleton Horde (Large)|NE|Large|human skeletons|1|d8|4|13|+1|2|1|||darkvision, mindless, undead|
Skeleton Horde (Medium)|NE|Medium|human skeletons|1/3|d8|1|12|+0|2|1|||darkvision, mindless, undead|
Svirfneblin Army|N|Medium|svirfneblin|1|d10|5|13|+2, ranged|1|1|||darkvision, favored enemy (dwarf), low-light vision, spellcasting, spell resistance, track|
Tarrasque|N|Fine|tarrasque|17|d10|93|27|+21, ranged|2|8|defensive wall, relentless brutality, siegebreaker, spellbreaker, withdraw||cannibalize; fear; grab; immune to ability damage, bleed, disease, energy drain, fear, paralysis, petrification, and poison; low-light vision; regeneration 40; scent; significant defense; spell resistance|Its own feats and powers give 4 of its OM
Tengu Army|N|Medium|tengus|2|d8|9|12|+2, ranged|2|1|expert flankers||evasion, low-light vision, rogue talent (bleed), sneak attack|
Troglodyte Army|CE|Medium|troglodytes|1|d8|4|11|+1, ranged|2|1|||darkvision, paralysis|
Worg Army|NE|Medium|worgs|2|d10|11|12|+2|3|1|||darkvision, low-light vision, scent, trip|
Yeti Pack|N|Medium|yetis|4|d10|22|14|+4|2|2|||burn, climb, darkvision, fear, scent|
Zombie Horde (Colossal)|NE|Colossal|human zombies|8|d8|36|20|+8|1|4|||darkvision, mindless, undead|
Zombie Horde (Gargantuan)|NE|Gargantuan|human zombies|6|d8|27|18|+6|1|3|||darkvision, mindless, undead|
Zombie Horde (Huge)|NE|Huge|human zombies|4|d8|18|16|+4|1|2|||darkvision, mindless, undead|
Zombie Horde (Large)|NE|Large|human zombies|2|d8|9|14|+2|1|1|||darkvision, mindless, undead|
Zombie Horde (Medium)|NE|Medium|human zombies|1/2|d8|2|12|+0|1|1|||darkvision, mindless, undead|`;
