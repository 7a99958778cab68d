import { type Grid, within } from '../../1-core/hexes/grid';
import { type Hex, hexIn, readHex } from '../../1-core/hexes/hex';
import { lineOf } from '../../1-core/hexes/plane';
import { idsOf } from '../../1-core/values/entry-ids';
import { TERRAINS } from '../../3-war/map/terrain';
import type { Ink } from '../../3-war/survey/ink';
import { AVERLOCK, CINDER, FENMARK } from './cast';
import type { Stage } from './stage';

export const GRID: Grid = { top: 'flat', offset: 'even', columns: 30, rows: 20 };

/** Each row twice: its terrain, and then the initial of the polity that claims each hex. */
const ROWS: [terrain: string, borders: string][] = [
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

/** Each road and river runs straight from one of its hexes to the next. */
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

type Buildings = Record<Lowercase<string>, number>;

const PLACES: [name: string, hex: string, polity: string | null, buildings: Buildings][] = [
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

export function hex(name: string): Hex {
  const found = readHex(name);
  if (!found) throw new Error(`The sample war has no hex ${name}`);
  return found;
}

/** Paints the country as a GM would, and pins its places. */
export function surveyCountry(stage: Stage): void {
  const { play } = stage;
  const paint = (ink: Ink, hexes: Hex[]): void => {
    if (hexes.length > 0) play.act('map.paint', { ink, hexes });
  };
  play.act('map.create', { grid: GRID });
  for (const { id, letter } of TERRAINS) paint({ layer: 'terrain', terrain: id }, marked(0, letter));
  paint({ layer: 'river', laid: true }, RIVERS.flatMap(through));
  for (const road of ROADS) paint({ layer: 'road', laid: true }, through(road));
  for (const [initial, name] of Object.entries(INITIALS)) {
    paint({ layer: 'border', polity: stage.id('polity', name) }, marked(1, initial));
  }
  for (const [name, at, holder, buildings] of PLACES) {
    const place = play.act('place.add', { name, polity: holder ? stage.id('polity', holder) : null });
    play.act('place.pin', { place, hex: hex(at) });
    for (const building of idsOf(buildings)) {
      play.act('place.build', { place, building, count: buildings[building], free: true });
    }
  }
  // The players know their own land and their ally's. The rest they must go and see.
  const homeland = [...marked(1, 'A'), ...marked(1, 'F')].flatMap((each) => within(GRID, each, 1));
  play.act('map.explore', { hexes: [...new Set(homeland)] });
}

function marked(layer: 0 | 1, letter: string): Hex[] {
  return ROWS.flatMap((layers, row) =>
    [...layers[layer]].flatMap((each, column) => (each === letter ? hexIn(column + 1, row + 1) : [])),
  );
}

function through(names: string): Hex[] {
  const stops = names.split(' ').map(hex);
  return stops.flatMap((stop, place) => lineOf(GRID, stops[place - 1] ?? stop, stop).slice(place > 0 ? 1 : 0));
}
