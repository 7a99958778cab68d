import type { Term } from '../../../1-core/figures/figure';
import { counted, plain } from '../../../1-core/text/format';
import type { War } from '../../campaign/war';
import { cellsOf } from '../../rule-tables/table';
import { rollDice } from '../d20';
import type { Play } from '../play';
import type { Square } from './blocks';
import { type Missile, RANGES } from './tables';

/** A part of an increment counts as a whole one. */
export function incrementsTo(range: number, increment: number): number {
  return Math.max(1, Math.ceil(range / increment));
}

export function rangeTerm(war: War, missile: Missile, increments: number): Term {
  const amount = cellsOf(war, RANGES, missile).penalty * (increments - 1);
  return { label: `Range, ${counted(increments, 'increment')}`, amount };
}

export function longestRange(war: War, missile: Missile, increment: number): number {
  return increment * (cellsOf(war, RANGES, missile).increments ?? Number.POSITIVE_INFINITY);
}

export function feet(distance: number): string {
  return `${plain(distance)} feet`;
}

/** The faces of the d8: back toward the shooter, and then clockwise as seen from above. */
const DIRECTIONS: readonly [name: string, right: number, beyond: number][] = [
  ['short', 0, -1],
  ['short and left', -1, -1],
  ['left', -1, 0],
  ['long and left', -1, 1],
  ['long', 0, 1],
  ['long and right', 1, 1],
  ['right', 1, 0],
  ['short and right', 1, -1],
];

/** Rolls where a miss comes down. */
export function scatter(play: Play, shooter: string, missile: Missile, increments: number): Square {
  const roll = rollDice(play.war.dice, `${shooter}: direction of the miss`, 1, DIRECTIONS.length);
  const [name, right, beyond] = DIRECTIONS[roll.rolled - 1] ?? ['', 0, 0];
  const squares = cellsOf(play.war, RANGES, missile).scatter * increments;
  play.say(`It falls ${counted(squares, 'square')} ${name}.`, { roll });
  return { right: right * squares, beyond: beyond * squares };
}
