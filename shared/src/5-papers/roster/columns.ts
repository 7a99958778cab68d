import { distance } from 'fastest-levenshtein';
import { fold } from '../../1-core/text/near-name';
import type { RuleSetId } from '../../2-rules/model/shapes';

/** Each column that a roster can have: the heading that we write, then others that people use. */
const COMMON = {
  name: ['Name', 'Unit', 'Unit name', 'Army', 'Army name'],
  size: ['Size', 'Unit size', 'Army size'],
  men: ['Men', 'Soldiers', 'Head count', 'Number of men', 'No. of men', 'Number', 'Count', 'Size (men)'],
  morale: ['Morale', 'ML', 'Base Morale'],
  alignment: ['Alignment', 'AL', 'Align'],
  resources: ['Resources', 'Resource', 'Unit resources', 'Gear'],
  abilities: ['Abilities', 'Ability', 'Special Abilities', 'Special Ability', 'Special'],
  creature: ['Creature', 'Creature type', 'Species'],
  ownText: ['Own text'],
  speed: ['Speed', 'Unit speed', 'Move (hexes)'],
  om: ['OM', 'Unit Offense', 'Offense', 'Offence', 'Unit Offence', 'Offense Modifier'],
  consumption: ['Consumption'],
  polity: ['Polity', 'Faction', 'Side', 'Realm', 'Kingdom', 'Nation'],
  commander: ['Commander', 'Leader', 'Led by', 'Captain'],
  place: ['Place', 'Location', 'Station', 'Stationed at', 'Hex'],
} as const;

const OWN = {
  'mass-combat': {
    hd: ['HD', 'Level', 'Hit Dice', 'Lvl', 'HD or level', 'HD/Level', "Soldiers' HD"],
    ac: ['AC', 'Armor Class', 'Armour Class', 'Unit AC', 'Base AC', 'Ascending AC', 'Descending AC', 'Total AC'],
    move: ['Move', 'MV', 'Movement', 'Move rate', 'Movement rate'],
    unitHd: ['Unit HD', 'Unit Hit Dice', 'HD (unit)'],
    hp: ['Unit HP', 'Max hp', 'Unit Hit Points'],
  },
  pathfinder: {
    acr: ['ACR', 'Army CR', 'Army Challenge Rating'],
    cr: ['CR', "Soldiers' CR", 'Unit CR', 'Challenge Rating'],
    type: ['Type'],
    hitDie: ['Hit die', 'Die', 'HD type'],
    armyHp: ['hp', 'Hit points', 'Max hp'],
    dv: ['DV', 'Defense Value', 'Defence Value'],
    ranged: ['Ranged'],
    feet: ['Feet', 'Speed (ft)', 'Speed (feet)', 'Speed in feet'],
    tactics: ['Tactics'],
    learned: ['Learned tactics'],
    boons: ['Boons'],
    note: ['Note', 'Notes'],
  },
} as const satisfies Record<RuleSetId, object>;

const HEADINGS = { ...COMMON, ...OWN['mass-combat'], ...OWN.pathfinder };
export type RosterColumn = keyof typeof HEADINGS;

export function columnsOf(game: RuleSetId): RosterColumn[] {
  return Object.keys({ ...COMMON, ...OWN[game] }) as RosterColumn[];
}

/** The columns that name something else in the campaign, and say nothing of the troops. */
export const TIE_COLUMNS = ['polity', 'commander', 'place'] as const;
export type TieColumn = (typeof TIE_COLUMNS)[number];

export function isTie(column: RosterColumn): column is TieColumn {
  return TIE_COLUMNS.some((tie) => tie === column);
}

export function headingOf(column: RosterColumn): string {
  return HEADINGS[column][0];
}

function byHeading(game: RuleSetId): Map<string, RosterColumn> {
  return new Map(columnsOf(game).flatMap((column) => HEADINGS[column].map((each) => [fold(each), column] as const)));
}

const BY_HEADING = { 'mass-combat': byHeading('mass-combat'), pathfinder: byHeading('pathfinder') };
const OF_ANY_GAME = new Map(Object.values(BY_HEADING).flatMap((each) => [...each]));

const LONGEST_HEADING = 200;
const FIGURES: readonly RosterColumn[] = ['size', 'men', 'ac', 'morale', 'move', 'speed'];
const FOREIGN_MEASURE =
  /\b(k|k?m|met(er|re)s?|mi|miles?|mph|yds?|yards?|sq|squares?|paces|hundreds?|thousands?|tens|dozens?|\d?d(6|8|10|12))\b|(\bx|×) ?\d|\d0+s|000|(2.12|(1.|of |\/)(5|6|10|12))\b/i;

/** A remark in brackets, as in "AC (ascending)", is as a rule no part of the heading. Without a game, any will do. */
export function columnHeaded(heading: string, game?: RuleSetId): RosterColumn | undefined {
  if (heading.length > LONGEST_HEADING) return undefined;
  const known = game ? BY_HEADING[game] : OF_ANY_GAME;
  return known.get(fold(heading)) ?? known.get(fold(heading.replace(/[([].*/s, '')));
}

/** Whether a heading says that its figures are in a measure that cannot be converted, as "Men (hundreds)" does. */
export function foreignMeasure(heading: string, column: RosterColumn): boolean {
  const remark = /[([].*/s.exec(heading)?.[0] ?? '';
  if (column === 'move' && /hex/i.test(remark)) return true;
  // Sizes do run from 1 to 10.
  return FIGURES.includes(column) && FOREIGN_MEASURE.test(column === 'size' ? remark.replace(/1.10/, '') : remark);
}

/** The column that an unknown heading was probably meant to be, as "Moral" for Morale. */
export function columnNear(heading: string, game: RuleSetId): RosterColumn | undefined {
  const typed = fold(heading.slice(0, LONGEST_HEADING).replace(/(?<=.)[([].*/s, ''));
  return columnsOf(game).find((column) => {
    const meant = fold(headingOf(column));
    if (isTie(column) || column === 'note') return false;
    return meant.length > 3 && (distance(typed, meant) <= (meant.length > 5 ? 2 : 1) || typed.startsWith(meant));
  });
}
