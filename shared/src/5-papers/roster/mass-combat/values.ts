import { fold } from '../../../1-core/text/near-name';
import { SUGGESTED_MORALE } from '../../../2-rules/mass-combat/morale';
import { MASS_COMBAT } from '../../../2-rules/mass-combat/rule-set';
import { TROOP_DEFAULTS } from '../../../2-rules/mass-combat/troops';
import type { Size } from '../../../2-rules/model/sizes';
import { sizeFor } from '../../../2-rules/troops/head-count';
import { SIZE_TABLE, sizesOf } from '../../../2-rules/troops/sizes';
import { type Answers, inDoubt, unreadable } from '../doubts';
import { figureIn, plainly, readMen, wholeNumber } from '../values';

/** The words that monster books put before a Morale. */
const RATINGS = ['unreliable', 'unsteady', 'average', 'steady', 'champion', 'fanatic', 'fearless', 'morale', 'ml'];
const RATING = new RegExp(`^(${[...RATINGS, ...SUGGESTED_MORALE.map(({ name }) => fold(name))].join('|')}):? ?(?=\\d)`);
/** Fewer hit points than one Hit Die can give. */
const MOST_HP_UNDER_ONE_HD = 7;
const HUMAN_MOVE = 12;
const FEET_OF_A_HUMAN = { feet30: 30, feet120: 120 };

/** A size, or the head count that stands in its place. */
export function readSize(cell: string): Size | number {
  const text = figureIn(cell).replace(/^size /, '');
  const named = sizesOf(MASS_COMBAT).find(
    (size) =>
      size.toLowerCase() === text.replace(/\.$/, '') ||
      SIZE_TABLE[size].names.some((name) => fold(name) === fold(text)),
  );
  // A stat block's remark begins with the head count, as in "II (50 1st-level Goblin Rangers)".
  const men = /\((\d[\d,]*) (men|soldiers|\d)/.exec(plainly(cell))?.[1];
  const filled = men && sizeFor(MASS_COMBAT, Number(men.replaceAll(',', '')));
  if (named && filled && filled !== named) unreadable(`disagrees with itself: ${men} men make Size ${filled}`);
  if (named) return named;
  const numbered = /^\d+([.,]0{1,2})?$/.test(text) ? sizesOf(MASS_COMBAT)[wholeNumber(text) - 1] : undefined;
  if (numbered) return numbered;
  // Bare head counts are not taken, since 10 among them would be read as Size X.
  if (/(men|soldiers|troops)$/.test(text)) return readMen(text, MASS_COMBAT);
  return unreadable('is not a size. Use I to X, 1 to 10 or a name such as Cohort, or put a head count under Men');
}

export function readHd(cell: string, answers: Answers): number {
  const text = figureIn(cell)
    .replace(/^(level|lvl) | ?hd$|(?<=\d)(st|nd|rd|th)([ -]level)?$/g, '')
    .replace(/ ?([+-]) ?/g, '$1');
  if (/^(1\/[2-8]|0?[.,]\d+|1-1|< ?1)$/.test(text)) return 0;
  const hp = /^([\dd+-]+) ?(?:hp|hit points?)$/.exec(text)?.[1];
  if (hp) return hdOfHitPoints(hp);
  const [, low, high] = /^(\d+)(?:-| to )(\d+)$/.exec(text)?.map(Number) ?? [];
  if (low === undefined || high === undefined) return wholeNumber(text.replace(/(?<=\d)(d8)?(\+\d+)?\**$/, ''));
  if (high <= low) unreadable(`could mean ${low} HD or ${low - 1}. Give one number`);
  return { lowest: low, highest: high }[answers.hdRange ?? inDoubt('hdRange')];
}

/** "4+3 hp" is 4 Hit Dice and 3 hit points, but "1-4 hp" and "1d6 hp" are less than one Hit Die. */
function hdOfHitPoints(text: string): number {
  const dice = /^(\d+)\+\d+$/.exec(text)?.[1];
  if (dice) return Number(dice);
  const most = /^(?:\d-|1?d)?(\d+)$/.exec(text)?.[1];
  if (most && Number(most) <= MOST_HP_UNDER_ONE_HD) return 0;
  return unreadable('gives hit points, not Hit Dice. Give the soldiers’ HD');
}

/** A figure that the rules derive, which may be a half. */
export function readStated(cell: string): number {
  const text = figureIn(cell).replace(/^\+| ?(bp|hp|hexes)$/g, '');
  return /^(1\/2|0?[.,]50?)$/.test(text) ? 0.5 : wholeNumber(text);
}

export function readAc(cell: string, answers: Answers): number {
  // Old-school books give both kinds, as "7 [12]". The two add up to 19 or 20, and the higher is the ascending one.
  const [, one, other] = /^(?:ac ?)?(-?\d+) ?[[(/] ?(-?\d+) ?[\])]?(?: ?\(.*)?$/.exec(plainly(cell))?.map(Number) ?? [];
  if (one !== undefined && other !== undefined) {
    if ([19, 20].includes(one + other)) return Math.max(one, other);
    if (cell.includes('[')) unreadable('gives two figures that are not one AC written both ways. Give one number');
  }
  const ac = wholeNumber(figureIn(cell).replace(/^ac ?/, ''));
  if (ac >= 10) return ac;
  return (answers.descendingAc ?? inDoubt('descendingAc')) === 'descending' ? 20 - ac : ac;
}

export function readMorale(cell: string, answers: Answers): number {
  const suggested = SUGGESTED_MORALE.find(({ name }) => fold(name) === fold(cell));
  if (suggested) return suggested.morale;
  const text = figureIn(
    plainly(cell)
      .replace(/^[\p{L} ]+\(([^)]*)\)$/u, '$1')
      .replace(RATING, ''),
  );
  if (!/\d/.test(text))
    unreadable(`is not a Morale. Give a number up to 20, or empty the cell for ${TROOP_DEFAULTS.morale}`);
  const ends = text.replace(/ ?%/g, '').split(/(?<=\d) ?(?:-|to) ?/);
  const morale = Math.min(...ends.map(wholeNumber));
  if (morale > 100) unreadable('is too high for a Morale, and may be a date that has lost its format');
  const doubtful = morale > 20 || text.includes('%');
  const answer = answers.percentileMorale ?? (doubtful ? inDoubt('percentileMorale') : undefined);
  const percentile = answer === 'percentile' || (answer === 'mixed' && doubtful);
  return percentile ? Math.floor(morale / 5) : Math.min(20, morale);
}

export function readMove(cell: string, answers: Answers, heading = ''): number {
  // The first figure of "12, Fl 30" or "12; 6 burrowing" is the one that marches.
  const text = figureIn(cell).replace(/ ?(?:[;/]|, |,(?=\p{L})).*\p{L}.*$/u, '');
  if (/^(none|nil|immobile)$/.test(text)) return 0;
  const feet = / ?(ft\.?|feet|['’′])$/;
  const move = wholeNumber(text.replace(feet, '').replace(/["”]$/, ''));
  const inFeet = feet.test(text) || /\b(ft|feet|foot)\b|\(['’′]\)/i.test(heading);
  if (!inFeet && /\(rate\)/i.test(heading)) return move;
  const doubtful = move > 0 && (inFeet || looksLikeFeet(move));
  const answer = answers.moveInFeet ?? (doubtful ? inDoubt('moveInFeet') : 'rate');
  // Feet come in fives, so a 9 or a 12 among them was never in feet.
  if (answer === 'rate' || (!doubtful && move % 5 !== 0)) return move;
  return Math.floor((move * HUMAN_MOVE) / FEET_OF_A_HUMAN[answer]);
}

export function looksLikeFeet(move: number): boolean {
  return move >= 30 && move % 5 === 0;
}

/** The move that gives this Speed. */
export function readSpeed(cell: string, answers: Answers, heading = ''): number {
  const answer = answers.speedOrMove ?? inDoubt('speedOrMove');
  return answer === 'hexes'
    ? 3 * wholeNumber(figureIn(cell).replace(/ ?hex(es)?$/, ''))
    : readMove(cell, answers, heading);
}
