import type { Terrain } from '@warledger/shared/3-war/map/terrain';
import type { PolityColour } from '@warledger/shared/3-war/polity/records';
import { COLOURS } from '../../1-base/theme/colours';

export type LookName = 'light' | 'dark' | 'paper';

/** The inks in which a map is drawn. */
export interface Look {
  name: LookName;
  /** A halo round lettering and lines. */
  sheet: string;
  /** Whatever is unknown. */
  blank: string;
  ink: string;
  /** The lit and the shaded side of a mountain or a roof. */
  lit: string;
  shade: string;
  lettering: string;
  /** The ground under each terrain's symbols. Under water it is that of the shore. */
  washes: Record<Terrain, string>;
  sea: string;
  shallows: string;
  waterInk: string;
  river: string;
  leaf: string;
  darkLeaf: string;
  road: string;
  alarm: string;
  /** The strength of the blotches in the washes. */
  mottle: number;
}

export const LOOKS: Record<LookName, Look> = {
  light: {
    name: 'light',
    sheet: '#f4ead0',
    blank: '#fbf6e8',
    ink: '#46341f',
    lit: '#f6eed8',
    shade: '#c3ad88',
    lettering: '#2a1d10',
    washes: {
      plains: '#ede4bf',
      hills: '#e4d2a2',
      forest: '#ccd0a0',
      desert: '#f4dca4',
      jungle: '#aec297',
      marsh: '#cbd3b8',
      mountains: '#d9c8a8',
      water: '#f0e6c4',
    },
    sea: '#b7ccc6',
    shallows: '#dbe5d5',
    waterInk: '#41656e',
    river: '#a9c8cc',
    leaf: '#b4c088',
    darkLeaf: '#86a274',
    road: '#8a4a26',
    alarm: '#b3261a',
    mottle: 5,
  },
  dark: {
    name: 'dark',
    sheet: '#1f1b16',
    blank: '#1b1815',
    ink: '#b9a67e',
    lit: '#574b3a',
    shade: '#211c17',
    lettering: '#f3e8cc',
    washes: {
      plains: '#353024',
      hills: '#403423',
      forest: '#283021',
      desert: '#4c3c22',
      jungle: '#1d2f23',
      marsh: '#27322d',
      mountains: '#37302a',
      water: '#383226',
    },
    sea: '#121d24',
    shallows: '#1e3038',
    waterInk: '#6f9ba6',
    river: '#2b4c5a',
    leaf: '#38472c',
    darkLeaf: '#24402d',
    road: '#d9a566',
    alarm: '#ff7a66',
    mottle: 2.5,
  },
  paper: {
    name: 'paper',
    sheet: '#ffffff',
    blank: '#ffffff',
    ink: '#000000',
    lit: '#ffffff',
    shade: '#ffffff',
    lettering: '#000000',
    washes: {
      plains: '#ffffff',
      hills: '#ffffff',
      forest: '#ffffff',
      desert: '#ffffff',
      jungle: '#ffffff',
      marsh: '#ffffff',
      mountains: '#ffffff',
      water: '#ffffff',
    },
    sea: '#ececec',
    shallows: '#ffffff',
    waterInk: '#000000',
    river: '#ffffff',
    leaf: '#ffffff',
    darkLeaf: '#ffffff',
    road: '#000000',
    alarm: '#000000',
    mottle: 0,
  },
};

/** Painted terrain over the GM's own image, which may be of any colours. */
export const TINTS: Record<Terrain, string> = {
  plains: '#d9e86b',
  hills: '#c98a3a',
  forest: '#1f9e3c',
  desert: '#ffd23f',
  jungle: '#00604a',
  marsh: '#9a6fd0',
  mountains: '#5c4a44',
  water: '#1f7fe0',
};

export const SERIF = '"Alegreya Variable", Georgia, serif';
export const SANS = '"Source Sans 3 Variable", system-ui, sans-serif';

/** One of the ten shades of a polity's colour. Those who serve none are grey. */
export function shadeOf(colour: PolityColour | null, shade: number): string {
  return COLOURS[colour ?? 'gray']?.[shade] ?? '#000000';
}

/** A polity's colour for a line or a name that lies on the ground. */
export function lineInk(look: Look, colour: PolityColour | null): string {
  return look.name === 'paper' ? look.ink : shadeOf(colour, look.name === 'dark' ? 4 : 6);
}
