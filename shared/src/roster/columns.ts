import { distance } from 'fastest-levenshtein';
import { fold } from '../catalogue/lookup';

/** Each column that a roster can have: the heading that we write, then others that people use. */
const HEADINGS = {
  name: ['Name', 'Unit', 'Unit name', 'Army', 'Army name'],
  size: ['Size', 'Unit size'],
  men: ['Men', 'Soldiers', 'Head count', 'Number of men', 'No. of men', 'Number', 'Count'],
  hd: ['HD', 'Level', 'Hit Dice', 'Lvl', 'HD or level', 'HD/Level', "Soldiers' HD"],
  ac: ['AC', 'Armor Class', 'Armour Class', 'Unit AC', 'Base AC', 'Ascending AC', 'Descending AC'],
  morale: ['Morale', 'ML', 'Base Morale'],
  move: ['Move', 'MV', 'Movement', 'Move rate', 'Movement rate'],
  alignment: ['Alignment', 'AL', 'Align'],
  resources: ['Resources', 'Resource', 'Unit resources', 'Gear'],
  abilities: ['Abilities', 'Ability', 'Special Abilities', 'Special Ability', 'Special'],
  creature: ['Creature', 'Creature type', 'Species'],
  unitHd: ['Unit HD', 'Unit Hit Dice'],
  speed: ['Speed', 'Unit speed'],
  hp: ['Unit HP', 'Max hp', 'Unit Hit Points'],
  om: ['OM', 'Unit Offense', 'Offense', 'Offence', 'Unit Offence'],
  consumption: ['Consumption'],
} as const;

export type Column = keyof typeof HEADINGS;
export const COLUMNS = Object.keys(HEADINGS) as Column[];

export function headingOf(column: Column): string {
  return HEADINGS[column][0];
}

const BY_HEADING = new Map(COLUMNS.flatMap((column) => HEADINGS[column].map((each) => [fold(each), column] as const)));

/** A remark in brackets, as in "AC (ascending)", is no part of the heading. */
export function columnOf(heading: string): Column | undefined {
  return BY_HEADING.get(fold(heading.replace(/[([].*/s, '')));
}

/** The column that an unknown heading was probably meant to be, as "Moral" for Morale. */
export function columnNear(heading: string): Column | undefined {
  const typed = fold(heading);
  return COLUMNS.find((column) => {
    const meant = fold(headingOf(column));
    return meant.length > 3 && (distance(typed, meant) <= (meant.length > 5 ? 2 : 1) || typed.startsWith(meant));
  });
}
