import type { EntryId } from '../../1-core/values/entry-ids';

interface Host {
  /** In order of preference. */
  units: string[];
  most: number;
  conditions: EntryId[];
}

export interface SampleBattle {
  name: string;
  place: string;
  conditions?: EntryId[];
  attackers: Host;
  defenders: Host;
}

function host(most: number, units: string[], ...conditions: EntryId[]): Host {
  return { units, most, conditions };
}

const GUARD = 'Ducal Guard';
const PIKES = 'Saltwarden Pikes';
const KNIGHTS = 'Knights of the Heron';
const BOWS = 'Thornwood Longbows';
const MILITIA = 'Ford Militia';
const SAPPERS = 'Deepdelve Sappers';
const GRIFFONS = 'Griffon Wing';
const LEVY = 'Harbour Levy';
const LEGION = 'Ashen Legion';
const ORCS = 'Slagjaw Orcs';
const WORGS = 'Worg Outriders';
const DEAD = 'Brine Dead';
const TROLLS = 'Kiln Trolls';
const COVEN = 'Ember Coven';
const GIANTS = 'Clinker Giants';
const COHORT = 'Second Ashen Cohort';
const TRAIN = 'Cinder Siege Train';
const REEDS = 'Reedcutters';
const LIZARDS = 'Mire Lizardfolk';
const WATCH = 'Eelmarket Watch';
const KNIVES = 'Bog Knives';

/** The battles of the war, by week. */
export const CLASHES: Record<number, SampleBattle> = {
  2: {
    name: 'Raid on the Salt Pans',
    place: 'The Salt Pans',
    attackers: host(1, [WORGS]),
    defenders: host(1, [MILITIA]),
  },
  4: {
    name: 'Battle of Hangman’s Mile',
    place: 'Hangman’s Mile',
    attackers: host(2, [ORCS, WORGS, TROLLS]),
    defenders: host(2, [PIKES, BOWS]),
  },
  6: {
    name: 'Ambush in Heron Marsh',
    place: 'Heron Marsh',
    conditions: ['fog'],
    attackers: host(2, [KNIVES, LIZARDS], 'ambush'),
    defenders: host(1, [ORCS, WORGS, TROLLS]),
  },
  8: {
    name: 'First Battle of Gull’s Ford',
    place: 'Gull’s Ford',
    conditions: ['rain'],
    attackers: host(3, [LEGION, TROLLS, COVEN]),
    defenders: host(2, [PIKES, BOWS, MILITIA]),
  },
  10: {
    name: 'The Night of Torches',
    place: 'The Salt Pans',
    conditions: ['darkness'],
    attackers: host(2, [ORCS, LEGION, TROLLS]),
    defenders: host(2, [KNIGHTS, REEDS, MILITIA]),
  },
  12: {
    name: 'Assault on Brinegate',
    place: 'Brinegate',
    attackers: host(3, [GUARD, SAPPERS, BOWS, PIKES]),
    defenders: host(2, [COVEN, ORCS, WORGS, TROLLS]),
  },
  14: {
    name: 'Fight at the Eel Weirs',
    place: 'Heron Marsh',
    attackers: host(2, [TROLLS, WORGS, ORCS, COVEN]),
    defenders: host(3, [REEDS, LIZARDS, WATCH, KNIVES]),
  },
  16: {
    name: 'The Giants’ Toll',
    place: 'Hangman’s Mile',
    conditions: ['wind'],
    attackers: host(2, [GRIFFONS, KNIGHTS, BOWS]),
    defenders: host(1, [GIANTS, LEGION]),
  },
  18: {
    name: 'Battle of the White Storm',
    place: 'The Salt Pans',
    conditions: ['sandstorm'],
    attackers: host(3, [LEGION, COHORT, COVEN, ORCS]),
    defenders: host(3, [GUARD, PIKES, MILITIA, SAPPERS]),
  },
  20: {
    name: 'Skirmish at the Toll Stone',
    place: 'Hangman’s Mile',
    conditions: ['dim-light'],
    attackers: host(2, [KNIGHTS, GRIFFONS, LEVY, BOWS]),
    defenders: host(2, [WORGS, ORCS, COHORT, TROLLS]),
  },
  22: {
    name: 'The Burning of the Reeds',
    place: 'Heron Marsh',
    attackers: host(2, [COVEN, TROLLS, GIANTS, COHORT, LEGION]),
    defenders: host(3, [LIZARDS, REEDS, MILITIA, LEVY], 'advantageous-terrain'),
  },
  24: {
    name: 'The Dead Walk the Pans',
    place: 'The Salt Pans',
    conditions: ['fog'],
    attackers: host(2, [DEAD, ORCS, WORGS, TROLLS, COVEN]),
    defenders: host(2, [SAPPERS, MILITIA, GRIFFONS, LEVY]),
  },
};

/** The siege, whose assault is left planned for the GM to fight. Each side names a unit that has not yet fought, so it stands on any dice. */
export const COMING_CLASH: SampleBattle = {
  name: 'Second Battle of Gull’s Ford',
  place: 'Gull’s Ford',
  conditions: ['rain'],
  attackers: host(3, [LEGION, TRAIN, GIANTS, COHORT, TROLLS, COVEN]),
  defenders: host(3, ['Ford Wardens', GUARD, PIKES, KNIGHTS, BOWS, LEVY]),
};

/** Who may be sent to take an unguarded town. */
export const RAIDERS = [WORGS, ORCS, TROLLS, COVEN, COHORT, GIANTS];

/** The marches that are under way as the GM takes over, each for the first of its units that is free. */
export const BOUND_FOR: [goal: string, units: string[]][] = [
  ['Gull’s Ford', [DEAD, COVEN, COHORT, GIANTS, TROLLS, ORCS, WORGS]],
  ['The Salt Pans', [LIZARDS, WATCH, REEDS, KNIVES]],
  ['Thornwood', [SAPPERS, PIKES, LEVY, BOWS, KNIGHTS, GRIFFONS]],
];
