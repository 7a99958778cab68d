import type { Layout } from '../1-core/hexes/grid';
import { cellOf } from '../1-core/hexes/grid';
import { type Hex, hexName, readHex } from '../1-core/hexes/hex';
import type { EntryId } from '../1-core/values/entry-ids';
import type { Id } from '../1-core/values/ids';
import { refuse } from '../1-core/values/result';
import type { Unit } from '../3-war/forces/unit-records';
import { storeGround } from '../3-war/map/chunks';
import { blankGround, setRoad } from '../3-war/map/ground';
import { MAP_RULES, type MapRules } from '../3-war/map/map-rules';
import { TERRAINS } from '../3-war/map/terrain';
import { meetingsOf } from '../3-war/marches/meetings';
import { spotAt, spotName } from '../3-war/realm/spots';
import { hexOf, unitsAt } from '../3-war/realm/whereabouts';
import { arrivalsOf } from '../4-time/outlook/arrivals';
import { LEVY, TestWar } from './test-war';

interface Features extends Partial<Layout> {
  roads?: string[];
  rivers?: string;
  miles?: number;
  rules?: Partial<MapRules>;
}

export function hex(name: string): Hex {
  return readHex(name) ?? refuse(`${name} is no hex`);
}

/** From names with spaces between them. */
export function hexes(names: string): Hex[] {
  return names.split(' ').filter(Boolean).map(hex);
}

/** A war in which nobody goes unpaid, on a map that is given as rows of terrain letters. */
export class MappedWar extends TestWar {
  constructor(rows: readonly string[] = [], features: Features = {}) {
    super({ treasury: 5000 }, 1, 5000);
    if (rows.length > 0) this.draw(rows, features);
  }

  draw(rows: readonly string[], features: Features = {}): void {
    const { top = 'flat', offset = 'even', roads = [], rivers = '', miles = 6, rules } = features;
    const grid = { top, offset, columns: rows[0]?.length ?? 0, rows: rows.length };
    const ground = blankGround(grid);
    ground.terrain.set([...rows.join('')].map((each) => TERRAINS.findIndex(({ letter }) => letter === each)));
    for (const river of hexes(rivers)) ground.rivers[cellOf(grid, river)] = 1;
    for (const road of roads.map(hexes)) {
      for (const [index, next] of road.slice(1).entries()) setRoad(ground, road[index] ?? next, next, true);
    }
    this.arrange('Draw the map', (war) => {
      war.add('map', { grid, milesPerHex: miles, image: null });
      if (rules) war.add('mapRules', { ...MAP_RULES, ...rules });
      storeGround(war, ground);
    });
  }

  town(name: string, polity: Id<'polity'> | null, at?: string): Id<'place'> {
    const place = { name, polity, buildings: [], ...(at && { hex: hex(at) }) };
    return this.arrange('Found', (war) => war.add('place', place).id);
  }

  /** A Levy of this Speed, in a hex or at a place. */
  unit(name: string, at: string, speed = 1, state: Partial<Unit> = {}, ...abilities: EntryId[]): Id<'unit'> {
    const spot = spotAt(this.war, readHex(at) ?? (at as Id<'place'>));
    const rulings = [{ name: 'Pace', figure: 'speed', mode: 'set', amount: speed, until: null } as const];
    const where = typeof spot === 'number' ? { hex: spot } : { place: spot };
    return this.raise({ ...LEVY, name, abilities: abilities.map((key) => ({ key })) }, { rulings, ...where, ...state });
  }

  march(unit: Id<'unit'>, to: string, more: object = {}): Id<'march'> {
    return this.act('march.begin', { units: [unit], to: readHex(to) ?? (to as Id<'place'>), ...more });
  }

  where(unit: Id<'unit'>): string | null {
    const at = hexOf(this.war, this.war.get(unit));
    return at === null ? null : hexName(at);
  }

  arrival(march: Id<'march'>): number | null | undefined {
    return arrivalsOf(this.war).get(march)?.day;
  }

  /** Each as "hex 0102: Spears, Ghouls". */
  get meetings(): string[] {
    const { war } = this;
    const names = (units: Unit[]): string => units.map(({ name }) => name).join(', ');
    return meetingsOf(war).map(({ spot }) => `${spotName(war, spot)}: ${names(unitsAt(war, spot))}`);
  }
}
