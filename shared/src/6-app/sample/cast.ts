import { readAbility, readResource } from '../../2-rules/catalogue/picks';
import type { Proficiency } from '../../2-rules/mass-combat/leaders';
import { MASS_COMBAT } from '../../2-rules/mass-combat/rule-set';
import { TROOP_DEFAULTS } from '../../2-rules/mass-combat/troops';
import type { Size } from '../../2-rules/model/sizes';
import type { Alignment, Troops } from '../../2-rules/model/troops';
import type { InputOf } from '../registry/actions';
import type { Beginning } from '../registry/begin';

export const AVERLOCK = 'Duchy of Averlock';
export const CINDER = 'The Cinder Throne';
export const FENMARK = 'Fenmark League';

const MONTHS = 'Wolfmoon Thaw Seedtime Rains Blossom Highsun Haymoon Harvest Vintage Leaffall Frost Longnight';

export const BEGINNING: Beginning = {
  name: 'The War of the Salt Road',
  calendar: {
    months: MONTHS.split(' ').map((name) => ({ name, days: 30 })),
    start: { year: 1203, month: 3, day: 9 },
  },
  polities: [
    { name: AVERLOCK, players: true, treasury: 480, economy: 16, loyalty: 18, stability: 14, controlDc: 28 },
    { name: CINDER, treasury: 480, economy: 15, loyalty: 14, stability: 15, unrest: 2, controlDc: 29 },
    { name: FENMARK, treasury: 120, economy: 8, loyalty: 12, stability: 7, unrest: 1, controlDc: 24 },
  ],
};

type Leader = InputOf<'unit.muster'>['leader'];

export interface Levy {
  polity: string;
  place: string;
  troops: Troops;
  leader?: Leader;
}

type Scores = [size: Size, hd: number, ac: number, morale: number, move: number];

function troops(
  name: string,
  scores: Scores,
  alignment: Alignment,
  gear: string[] = [],
  abilities: string[] = [],
): Troops {
  const [size, hd, ac, morale, move] = scores;
  const picks = {
    resources: gear.map((text) => readResource(MASS_COMBAT, text)),
    abilities: abilities.map((text) => readAbility(MASS_COMBAT, text)),
  };
  return { ...TROOP_DEFAULTS, name, size, hd, ac, morale, move, alignment, ...picks };
}

function led(
  name: string,
  level: number,
  leadership: number,
  proficiencies: Proficiency[],
  more: Partial<Leader> = {},
): Leader {
  return { name, level, leadership, proficiencies, ...more };
}

function host(polity: string, place: string, units: [Troops, Leader?][]): Levy[] {
  return units.map(([each, leader]) => ({ polity, place, troops: each, leader }));
}

const ATTACK = 'offensive-tactics';
const DEFENCE = 'defensive-tactics';
const COMMAND = 'battlefield-command';

/** Who is under arms as the war opens. */
export const FIRST_LEVIES: Levy[] = [
  ...host(AVERLOCK, 'Averlock', [
    [
      troops('Ducal Guard', ['V', 4, 16, 14, 9], 'Lawful Good', ['Improved Armor', 'Healing Potions']),
      led('Duchess Ysolde Varrin', 9, 16, [DEFENCE, COMMAND], { office: 'ruler', boons: ['hold-the-line'], pc: true }),
    ],
    [
      troops('Saltwarden Pikes', ['VI', 2, 15, 12, 9], 'Lawful Neutral', ['Improved Weapons']),
      led('Odo Brackwater', 6, 14, [DEFENCE], { office: 'warden', boons: ['defensive-expert'] }),
    ],
    [
      troops(
        'Knights of the Heron',
        ['III', 5, 16, 14, 18],
        'Lawful Good',
        ['Mounts (3)'],
        ['Lay on Hands', 'Divine Health'],
      ),
      led('Dame Maren Holt', 7, 15, [ATTACK, COMMAND], { boons: ['bloodied-but-unbroken'], pc: true }),
    ],
  ]),
  ...host(AVERLOCK, 'Thornwood', [
    [
      troops('Thornwood Longbows', ['V', 3, 15, 12, 12], 'Neutral Good', ['Ranged Weapons'], ['Tracking']),
      led('Wren Ashby', 5, 13, [ATTACK], { office: 'general', pc: true }),
    ],
  ]),
  ...host(AVERLOCK, 'Gull’s Ford', [[troops('Ford Militia', ['VI', 1, 15, 11, 12], 'Neutral')]]),
  ...host(CINDER, 'Ashkar', [
    [
      troops('Ashen Legion', ['VII', 3, 17, 13, 9], 'Lawful Evil', ['Improved Weapons'], ['Infravision']),
      led('Warlord Kazhek', 9, 15, [ATTACK, DEFENCE, COMMAND], { office: 'ruler', boons: ['merciless'] }),
    ],
  ]),
  ...host(CINDER, 'Brinegate', [
    [
      troops('Slagjaw Orcs', ['VI', 2, 15, 12, 9], 'Chaotic Evil', [], ['Rage', 'Infravision', 'Light Sensitivity']),
      led('Grisha Nine-Teeth', 5, 12, [ATTACK]),
    ],
    [
      troops('Worg Outriders', ['V', 2, 14, 12, 18], 'Neutral Evil', ['Mounts (3)', 'Ranged Weapons'], ['Tracking']),
      led('Skarn the Lean', 4, 14, [ATTACK], { office: 'spymaster' }),
    ],
  ]),
  ...host(CINDER, 'Kilnmouth', [
    [troops('Brine Dead', ['VI', 2, 14, 18, 6], 'Neutral Evil', [], ['Undead', 'Mindless', 'Disease'])],
  ]),
  ...host(CINDER, 'Emberfell', [
    [troops('Kiln Trolls', ['II', 8, 17, 14, 12], 'Chaotic Evil', [], ['Regeneration (6)', 'Rend'])],
  ]),
  ...host(FENMARK, 'Eelmarket', [
    [
      troops('Reedcutters', ['V', 3, 15, 12, 12], 'Chaotic Good', ['Ranged Weapons'], ['Mobility']),
      led('Old Mother Sedge', 6, 14, [DEFENCE], { office: 'marshal' }),
    ],
    [
      troops('Mire Lizardfolk', ['V', 3, 16, 13, 6], 'Neutral', [], ['Amphibious', 'Rake', 'Cannibalize']),
      led('Hesh of the Shallows', 4, 11, [ATTACK]),
    ],
    [troops('Eelmarket Watch', ['V', 1, 14, 12, 12], 'Lawful Neutral', ['Improved Armor'])],
  ]),
];

/** Who is mustered later, and in which week. */
export const LATER_LEVIES: Record<number, Levy[]> = {
  4: host(FENMARK, 'Peat Staithe', [
    [
      troops('Bog Knives', ['IV', 3, 13, 11, 12], 'Chaotic Neutral', [], ['Backstab', 'Poison']),
      led('Pike-Eye Tamsin', 5, 12, [ATTACK], { boons: ['hit-and-run'] }),
    ],
  ]),
  6: host(CINDER, 'Ashkar', [
    [
      troops('Ember Coven', ['IV', 4, 14, 13, 12], 'Lawful Evil', [], ['Spellcasting (2, ranged)']),
      led('Magister Vael', 8, 13, [DEFENCE], { office: 'magister' }),
    ],
  ]),
  8: host(AVERLOCK, 'Averlock', [
    [
      troops(
        'Deepdelve Sappers',
        ['IV', 3, 16, 13, 6],
        'Lawful Neutral',
        ['Siege Engines (2)'],
        ['Infravision', 'Burrow'],
      ),
      led('Borin Underlode', 6, 12, [DEFENCE], { office: 'treasurer' }),
    ],
  ]),
  12: host(CINDER, 'Emberfell', [
    [troops('Clinker Giants', ['I', 11, 17, 14, 12], 'Chaotic Evil', [], ['Rock Throwing', 'Trample'])],
  ]),
  14: host(AVERLOCK, 'Averlock', [
    [
      troops('Griffon Wing', ['II', 7, 16, 14, 30], 'Neutral Good', [], ['Flight', 'Rake']),
      led('Sister Aveline', 6, 15, [ATTACK], { office: 'high-priest' }),
    ],
  ]),
  18: host(CINDER, 'Ashkar', [
    [
      troops('Second Ashen Cohort', ['VI', 3, 16, 12, 9], 'Lawful Evil', ['Improved Armor'], ['Infravision']),
      led('Tribune Morrak', 5, 13, [DEFENCE]),
    ],
  ]),
  21: host(AVERLOCK, 'Averlock', [
    [troops('Harbour Levy', ['V', 2, 13, 11, 12], 'Neutral Good', ['Ranged Weapons'], ['Inspire Courage'])],
  ]),
  23: host(CINDER, 'Ashkar', [
    [
      troops('Cinder Siege Train', ['VI', 3, 15, 12, 6], 'Lawful Evil', ['Siege Engines (2)']),
      led('Engineer Thrax', 4, 11, [ATTACK]),
    ],
  ]),
  25: host(AVERLOCK, 'Gull’s Ford', [
    [troops('Ford Wardens', ['V', 3, 15, 12, 9], 'Lawful Neutral', [], ['Blind-Fighting'])],
  ]),
};

export const CORSAIRS: Levy = {
  polity: CINDER,
  place: 'Kilnmouth',
  troops: troops('Red Sail Corsairs', ['IV', 3, 14, 12, 12], 'Chaotic Evil', ['Ranged Weapons']),
};
