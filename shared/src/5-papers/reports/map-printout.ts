import { isOnGrid } from '../../1-core/hexes/grid';
import { type Hex, hexName } from '../../1-core/hexes/hex';
import { extentOf } from '../../1-core/hexes/plane';
import { refuse } from '../../1-core/values/result';
import type { Report } from '../../3-war/battle/report';
import { dateOf, weekOf, weeksClosedBy } from '../../3-war/calendar/dates';
import { inWordsOf } from '../../3-war/campaign/rule-set';
import type { War } from '../../3-war/campaign/war';
import { isExplored } from '../../3-war/exploring/memories';
import { mapOf, requireMap } from '../../3-war/map/records';
import { gmMapView } from '../map/gm-map-view';
import { bareView, type MapView, milesInWords } from '../map/map-view';
import { playersMapView } from '../map/players-map-view';
import { sightingViews } from '../map/sighting-views';
import { type Audience, type Block, column, type MapBlock, type Printout, section, table } from './printout';

export interface MapChoices {
  /** The middle of the country to print, if not the whole map. */
  around?: Hex;
  armies: boolean;
  routes: boolean;
  supply: boolean;
  grid: boolean;
}

/** A map that is this much wider than it is tall comes out larger on a page that is turned. */
const TURNED_FROM = 1.15;

export function mapPrintout(war: War, audience: Audience, choices: MapChoices): Printout {
  const whole = viewFor(war, audience) ?? refuse('This campaign has no map');
  const { around, armies, routes, supply, grid } = choices;
  const view: MapView = {
    ...whole,
    ...(!armies && { counters: [], sieges: [], clashes: [] }),
    ...(!(armies && routes) && { routes: [] }),
    ...(!(armies && supply) && { supplyLines: [] }),
  };
  const { name, calendar } = war.settings;
  const { image } = requireMap(war);
  const { x, y } = image ? { x: image.width, y: image.height } : extentOf(view.ground.grid);
  const closed = weeksClosedBy(war.day);
  const week =
    closed > weeksClosedBy(Math.max(0, war.day - 1)) ? `after the close of week ${closed}` : `week ${weekOf(war.day)}`;
  const subtitle = `${dateOf(calendar, war.day)}, ${week}. A hex is ${milesInWords(view.milesPerHex)} across.`;
  return {
    kind: 'Map',
    title: name,
    subtitle,
    campaign: name,
    audience,
    page: around !== undefined || x > TURNED_FROM * y ? 'landscape' : 'portrait',
    blocks: [
      {
        type: 'map',
        view,
        ...uncutFor(war, audience),
        around,
        grid,
        caption: `The map on ${dateOf(calendar, war.day)}`,
      },
      ...(audience === 'players' && armies ? sightingsTable(war) : []),
    ],
  };
}

/** The country round a battle. Today's armies, borders and flags are left off, since they would be wrong for that day. */
export function battleInset(war: War, audience: Audience, { hex }: Pick<Report, 'hex'>): Block[] {
  const whole = hex === undefined ? undefined : viewFor(war, audience);
  if (hex === undefined || !whole || !isOnGrid(whole.ground.grid, hex)) return [];
  if (audience === 'players' && !isExplored(war, hex)) return [];
  const view: MapView = {
    ...bareView(whole.ground, whole.milesPerHex, whole.image),
    places: whole.places.map((place) => ({ ...place, colour: null })),
    clashes: [hex],
  };
  return [
    {
      type: 'map',
      view,
      ...uncutFor(war, audience),
      around: hex,
      grid: true,
      caption: `Where it was fought: hex ${hexName(hex)}`,
    },
  ];
}

function viewFor(war: War, audience: Audience): MapView | undefined {
  return audience === 'gm' ? gmMapView(war) : playersMapView(war);
}

function uncutFor(war: War, audience: Audience): Pick<MapBlock, 'uncut'> {
  const image = mapOf(war)?.image;
  return audience === 'players' && image ? { uncut: image } : {};
}

function sightingsTable(war: War): Block[] {
  const rows = sightingViews(war).map(({ hex, polity, text }) => [hex ?? '', polity ?? 'Unknown', text]);
  return rows.length > 0
    ? section('Sightings', [table([column('Hex', 9), column(inWordsOf(war, '{Polity}'), 26), 'Report'], rows)])
    : [];
}
