import type { Grid } from '../../1-core/hexes/grid';
import { AVERLOCK, CINDER, FENMARK } from './cast';
import type { Country } from './survey';

const GRID: Grid = { top: 'flat', offset: 'even', columns: 30, rows: 20 };

const ROWS: Country['rows'] = [
  ['wwwwhhffffffphhmmmmmhhffffhhmm', '..............................'],
  ['wwwphffffffppphhmmmmmhffpphmmm', '.......................CCCC...'],
  ['wwwwpfffffppwwphhmmmmhhpppphhm', '....AAAAA.............CCCCCC..'],
  ['wwwwppfffpppwppphhmmmmhppppphh', '....AAAAAAAA.AA......CCCCCCCC.'],
  ['wwhwwppffpppppfpphmmmmhhpppdpp', '.....AAAAAAAAAA......CCCCCCCC.'],
  ['wwwwppppppppppffphhmmmmhppdddp', '....AAAAAAAAAA.......CCCCCCCC.'],
  ['wwwpppphhpppppppphhmmmhpppdddd', '...AAAAAAAAAAA......CCCCCCCCC.'],
  ['wwwppppphpppppppppphmmhppppddh', '...AAAAAAAAAAA.....CCCCCCCCCC.'],
  ['wwwwpppppppppppphpphhhhpppphhm', '....AAAAAAAAAA.....CCCCCCCCC..'],
  ['wwwwwppppppppppppphmmmhppphmmh', '.....AAAAAAAAA.....CCCCCCCCC..'],
  ['wwwwwppppfppppppddhmmmmhpphhmh', '.....AAAAAAAA.......CCCCCCC...'],
  ['wwpwwwppfffpppsdddphmmmhpppfhh', '......AAAFFFFF.......CCCCCC...'],
  ['wphwwwpppfppssspddwphmmhppffff', '......AAFFFFFFF.......CCCCC...'],
  ['wwfwwpphppssssswwwwwhmhppfffff', '.....AAAFFFFFFF.......CCCC....'],
  ['wwwwwphhppsssspwwwwwphhpppfffp', '.....AAAFFFFFFF.......CCCC....'],
  ['wwwwwwphwwpsspwwwwwwwphppwwffp', '......AA..FFFF........CCC.....'],
  ['wwwwwwwwwwwspwwwpwwwwwhpwwwwpw', '...........FF.........CC......'],
  ['wwwphwwwwwwwwwwphfwwwwwwwwwwww', '..............................'],
  ['wwwwfpwwwwwwwwwwpwwwwwwwwhwwww', '..............................'],
  ['wwwwwwwwwwwwwwwwwwwwwwwwwwwwww', '..............................'],
];

const INITIALS = { A: AVERLOCK, C: CINDER, F: FENMARK };

const ROADS = [
  '0609 0809 1008 1209 1409 1508 1709 1910 2009 2109 2309 2607',
  '0609 0707 0806 0905',
  '0905 1106 1404',
  '0809 0812 1014 1216',
  '1216 1413 1712 1709',
  '2607 2604 2503',
  '2309 2410 2413 2416',
];

const RIVERS = [
  '1602 1503',
  '1305 1306 1206 1210 1311 1314 1414 1415',
  '0904 0705 0506',
  '2404 2505 2506 2606 2607 2508 2511 2611 2612 2513 2516',
];

const PLACES: Country['places'] = [
  ['Averlock', '0609', AVERLOCK, { 'city-wall': 4, castle: 1, smithy: 1, stable: 1, temple: 1, 'military-academy': 1 }],
  ['Gull’s Ford', '1209', AVERLOCK, { watchtower: 1, moat: 1, 'city-wall': 4 }],
  ['Thornwood', '0905', AVERLOCK, { watchtower: 1 }],
  ['Highmere', '1404', AVERLOCK, {}],
  ['Ashkar', '2607', CINDER, { 'city-wall': 4, fort: 1, 'foreign-quarter': 1, 'casters-tower': 1 }],
  ['Brinegate', '2109', CINDER, { watchtower: 1, 'city-wall': 1 }],
  ['Emberfell', '2503', CINDER, { smithy: 1 }],
  ['Kilnmouth', '2416', CINDER, { 'city-wall': 2 }],
  ['Eelmarket', '1216', FENMARK, { moat: 3, herbalist: 1, smithy: 1 }],
  ['Peat Staithe', '1014', FENMARK, {}],
  ['The Salt Pans', '1712', null, {}],
  ['Hangman’s Mile', '1709', null, {}],
  ['Heron Marsh', '1413', null, {}],
  ['The Drowned Chapel', '1718', null, {}],
];

export const COUNTRY: Country = {
  grid: GRID,
  rows: ROWS,
  initials: INITIALS,
  known: ['A', 'F'],
  roads: ROADS,
  rivers: RIVERS,
  places: PLACES,
};
