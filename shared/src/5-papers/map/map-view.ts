import type { Hex } from '../../1-core/hexes/hex';
import { counted } from '../../1-core/text/format';
import type { Id } from '../../1-core/values/ids';
import type { Feature, Improvement } from '../../3-war/government/land/counts';
import type { Ground } from '../../3-war/map/ground';
import type { MapImage } from '../../3-war/map/records';
import type { Polity, PolityColour } from '../../3-war/polity/records';

/**
 * A picture of the map, as plain data that can be sent to another window. Drawing reads nothing else, so a secret that
 * is kept out of a view is kept off the screen and the page.
 */
export interface MapView {
  /** Its terrain may also be `UNKNOWN`. */
  ground: Ground;
  milesPerHex: number;
  image: ViewImage | null;
  polities: Pick<Polity, 'id' | 'name' | 'colour'>[];
  places: PlaceView[];
  sites: SiteView[];
  counters: CounterView[];
  routes: RouteView[];
  supplyLines: SupplyLineView[];
  sieges: SiegeView[];
  /** Where hostile forces have met, or a battle was fought. */
  clashes: Hex[];
}

/** The terrain code of a hex that is drawn as blank paper. */
export const UNKNOWN = 255;

/** An image that brings its file's bytes with it. `key` must change whenever they do. */
export interface CarriedImage extends Omit<MapImage, 'attachment'> {
  key: string;
  bytes: Uint8Array<ArrayBuffer>;
}

/** The explored part of the GM's image, in the pieces that the map is drawn from. `key` changes whenever they do. */
export interface ExploredImage extends Omit<MapImage, 'attachment'> {
  key: string;
  /** The window's own form of them, which this package cannot name. */
  pyramid: object;
}

export type ViewImage = MapImage | CarriedImage | ExploredImage;

export const PLACE_KINDS = { camp: 'Camp', town: 'Town', walled: 'Walled town' } as const;
export type PlaceKind = keyof typeof PLACE_KINDS;

export interface PlaceView {
  id: Id<'place'>;
  hex: Hex;
  name: string;
  kind: PlaceKind;
  colour: PolityColour | null;
}

export type SiteMark = Improvement | Feature;

/** A hex's improvements and special terrain. A Road that joins another is in the ground instead. */
export interface SiteView {
  hex: Hex;
  marks: SiteMark[];
}

export const COUNTER_KINDS = { foot: 'Foot', riders: 'Riders', fliers: 'Fliers', engines: 'Engines' } as const;
export type CounterKind = keyof typeof COUNTER_KINDS;

export interface CounterView {
  /** A unit's id on the GM's map. A counter that keeps its id from one view to the next glides to its new hex. */
  id: string;
  hex: Hex;
  polity: Id<'polity'> | null;
  kind: CounterKind;
  /** Null where its wounds are not known. */
  wounds: { hp: number; maxHp: number } | null;
  routed?: boolean;
  cutOff?: boolean;
  /** The age of a sighting, which is drawn faded. */
  seen?: string;
}

export interface RouteView {
  /** Those that follow it. */
  counters: string[];
  colour: PolityColour | null;
  /** From the hex that the column is in to its goal. */
  hexes: Hex[];
  /** Where each day will end, as a place in `hexes`. A slow column ends several days in one hex. */
  nights: number[];
  waypoints: Hex[];
}

export interface SupplyLineView {
  colour: PolityColour | null;
  /** From a unit to the settlement that feeds it. */
  hexes: Hex[];
}

interface SiegeView {
  hex: Hex;
  /** The besiegers'. */
  colour: PolityColour | null;
}

/** The ground alone, with nothing standing on it. */
export function bareView(ground: Ground, milesPerHex: number, image: ViewImage | null = null): MapView {
  const marks = { places: [], sites: [], counters: [], routes: [], supplyLines: [], sieges: [], clashes: [] };
  return { ground, milesPerHex, image, polities: [], ...marks };
}

export function milesInWords(miles: number): string {
  return Number.isInteger(miles) ? counted(miles, 'mile') : `${miles} miles`;
}

export function colourOf({ polities }: MapView, polity: Id<'polity'> | null): PolityColour | null {
  return polities.find(({ id }) => id === polity)?.colour ?? null;
}
