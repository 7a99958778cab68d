import type { EntryId } from '../../1-core/values/entry-ids';
import { readAbility, readResource } from '../../2-rules/catalogue/picks';
import type { Size } from '../../2-rules/model/sizes';
import type { Alignment, Troops } from '../../2-rules/model/troops';
import { PATHFINDER } from '../../2-rules/pathfinder/rule-set';
import type { OfficeId } from '../../3-war/government/offices';
import type { Beginning } from '../registry/begin';
import type { Levy } from './cast';
import type { SampleBattle } from './clashes';
import type { Country } from './survey';

export const LARKHOLLOW = 'Larkhollow';
export const GRIMSCAR = 'The Grimscar Dominion';
const CAPITAL = 'Lark’s Rest';
export const KEEP = 'Grimscar Keep';
const BRIDGE = 'Otter Bridge';
const BEACON = 'Cold Beacon';

const MONTHS = 'Icewane Lambing Sowing Greening Shearing Longlight Reaping Gleaning Cider Mistfall Slaughter Yule';

export const BEGINNING: Beginning = {
  name: 'The Beacon War',
  ruleSet: PATHFINDER.id,
  calendar: {
    months: MONTHS.split(' ').map((name) => ({ name, days: 30 })),
    start: { year: 312, month: 4, day: 1 },
  },
  polities: [
    { name: LARKHOLLOW, players: true, treasury: 260 },
    { name: GRIMSCAR, treasury: 120, economy: 22, loyalty: 20, stability: 21, unrest: 1, controlDc: 34 },
  ],
};

export const COUNTRY: Country = {
  grid: { top: 'flat', offset: 'even', columns: 15, rows: 10 },
  rows: [
    ['ffffhhpphhmmmmm', '...............'],
    ['fffpphppfhhmmhm', '...........GG..'],
    ['ffpppppffphhhhm', '..LLL.....GGGG.'],
    ['wpppphppppphphh', '.LLLLLL..GGGGG.'],
    ['wwppppppphpppph', '..LLLLL..GGGG..'],
    ['wwpphpppppppfff', '..LLLL....GG...'],
    ['wwwppffpsspffff', '...LL..........'],
    ['wwwwpfpssssppff', '...............'],
    ['wwwwwppsswwsppf', '...............'],
    ['wwwwwwwwwwwwwpp', '...............'],
  ],
  initials: { L: LARKHOLLOW, G: GRIMSCAR },
  known: ['L'],
  roads: ['0305 0705 1005 1304', '0305 0403'],
  rivers: ['0802 0703 0706 0807 0908', '0603 0404 0305'],
  places: [
    [
      CAPITAL,
      '0305',
      LARKHOLLOW,
      {
        castle: 1,
        barracks: 1,
        house: 4,
        'town-hall': 1,
        cathedral: 1,
        monument: 1,
        park: 2,
        jail: 1,
        granary: 1,
        theater: 1,
        graveyard: 1,
        smithy: 1,
        stable: 1,
        market: 1,
        tavern: 1,
        'city-wall': 2,
      },
    ],
    [BRIDGE, '0705', LARKHOLLOW, { watchtower: 1, house: 2, inn: 1, mill: 1, temple: 1, tavern: 1 }],
    ['Hazelwick', '0403', LARKHOLLOW, { house: 1, shrine: 1, herbalist: 1, brewery: 1, park: 1, library: 1 }],
    [KEEP, '1304', GRIMSCAR, { 'city-wall': 2, garrison: 1, smithy: 1, stockyard: 1 }],
    [BEACON, '1005', GRIMSCAR, {}],
    ['The Sunken Barrow', '0908', null, {}],
  ],
};

export const IMPROVED = {
  farm: '0204 0304 0404 0504 0405 0505 0605 0306 0406 0606',
  mine: '0604 0506',
} as const;

/** Those who lead no army. */
export const COUNCIL: [office: OfficeId, name: string, modifier: number][] = [
  ['councilor', 'Old Marrable', 3],
  ['grand-diplomat', 'Isaude Penn', 4],
  ['high-priest', 'Mother Teasel', 4],
  ['magister', 'Quillon the Grey', 4],
  ['spymaster', 'Nettle', 3],
  ['treasurer', 'Bram Tallow', 4],
];

type Soldiers = [size: Size, cr: number, hitDie: Troops['hitDie'], feet: number];

function army(
  name: string,
  [size, cr, hitDie, feet]: Soldiers,
  alignment: Alignment,
  gear: string[],
  abilities: string[],
  tactics: EntryId[] = [],
): Troops {
  return {
    ...{ name, size, cr, hitDie, feet, alignment, tactics, morale: 0 },
    resources: gear.map((text) => readResource(PATHFINDER, text)),
    abilities: abilities.map((text) => readAbility(PATHFINDER, text)),
  };
}

function led(
  name: string,
  level: number,
  charisma: number,
  soldier: number,
  more: Partial<Levy['leader']> = {},
): Levy['leader'] {
  return { name, level, charisma, soldier, leadership: level + charisma, ...more };
}

const GUARD = 'Queen’s Lances';
const FOOT = 'Otter Bridge Foot';
const BOWS = 'Hazelwick Foresters';
export const WATCH = 'Lark’s Rest Watch';
const LEGION = 'Iron Tithe';
const RIDERS = 'Scree Riders';
const OGRES = 'Cairn Breakers';
const DEAD = 'Barrow Levy';

export const LEVIES: Levy[] = [
  {
    polity: LARKHOLLOW,
    place: CAPITAL,
    troops: army(
      GUARD,
      ['Medium', 4, 10, 50],
      'Lawful Good',
      ['Improved Armor'],
      ['Mount', 'Challenge'],
      ['cavalry-experts'],
    ),
    leader: led('Queen Aveline Roake', 8, 4, 5, { office: 'ruler', officeBoon: 'loyalty', pc: true }),
  },
  {
    polity: LARKHOLLOW,
    place: BRIDGE,
    troops: army(FOOT, ['Large', 2, 10, 30], 'Lawful Neutral', ['Healing Potions'], ['Bravery (+1)']),
    leader: led('Hale Dunnock', 7, 2, 7, { office: 'general', officeBoon: 'flexible-tactics', pc: true }),
  },
  {
    polity: LARKHOLLOW,
    place: 'Hazelwick',
    troops: army(BOWS, ['Medium', 3, 10, 30], 'Neutral Good', ['Ranged Weapons'], ['Track', 'Combat Style']),
    leader: led('Wren Ashby', 6, 1, 5, { office: 'marshal', officeBoon: 'live-off-the-land', pc: true }),
  },
  {
    polity: LARKHOLLOW,
    place: CAPITAL,
    troops: army(WATCH, ['Medium', 2, 10, 30], 'Neutral Good', ['Ranged Weapons'], []),
    leader: led('Tobit Crake', 4, 1, 4, { office: 'warden', officeBoon: 'hold-the-line' }),
  },
  {
    polity: GRIMSCAR,
    place: KEEP,
    troops: army(LEGION, ['Large', 3, 10, 30], 'Lawful Evil', ['Improved Weapons'], ['Darkvision'], ['defensive-wall']),
    leader: led('Tithe-Lord Vaszk', 8, 2, 8, { office: 'ruler', boons: ['merciless'] }),
  },
  {
    polity: GRIMSCAR,
    place: BEACON,
    troops: army(RIDERS, ['Medium', 3, 8, 50], 'Neutral Evil', ['Mounts (2)'], ['Darkvision', 'Scent']),
    leader: led('Skerrit Longtooth', 5, 1, 5, { boons: ['hit-and-run'] }),
  },
  {
    polity: GRIMSCAR,
    place: KEEP,
    troops: army(OGRES, ['Small', 7, 8, 40], 'Chaotic Evil', [], ['Rock Throwing', 'Low-Light Vision']),
    leader: led('Big Ulla', 7, 0, 2),
  },
  {
    polity: GRIMSCAR,
    place: KEEP,
    troops: army(DEAD, ['Huge', 1 / 3, 8, 30], 'Neutral Evil', [], ['Undead', 'Mindless', 'Darkvision']),
    leader: led('The Pale Sexton', 6, 3, 0),
  },
];

export const PAST_CLASH: SampleBattle = {
  name: 'The Fight for Cold Beacon',
  place: BEACON,
  conditions: ['dim-light'],
  attackers: { units: [FOOT, BOWS], most: 2, conditions: [] },
  defenders: { units: [RIDERS], most: 1, conditions: [] },
};

export const COMING_CLASH: SampleBattle = {
  name: 'Battle of Otter Bridge',
  place: BRIDGE,
  attackers: { units: [LEGION, OGRES, DEAD], most: 3, conditions: [] },
  defenders: { units: [GUARD, FOOT, BOWS], most: 3, conditions: [] },
};
