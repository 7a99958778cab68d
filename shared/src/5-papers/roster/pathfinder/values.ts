import { fold } from '../../../1-core/text/near-name';
import type { Size } from '../../../2-rules/model/sizes';
import { readRating } from '../../../2-rules/pathfinder/ladder';
import { PATHFINDER } from '../../../2-rules/pathfinder/rule-set';
import { ARMY_SIZES } from '../../../2-rules/pathfinder/sizes';
import { HIT_DICE } from '../../../2-rules/pathfinder/troops';
import { unreadable } from '../doubts';
import { figureIn, plainly, readMen, wholeNumber } from '../values';

const FEET = / ?(ft\.?|feet|['’′])$/;
/** No army marches so many hexes in a day. */
const SURELY_FEET = 15;

/** A size, or the head count that stands in its place. */
export function readSize(cell: string): Size | number {
  const text = figureIn(cell).replace(/ army$/, '');
  const size = ARMY_SIZES.find((each) => fold(each) === fold(text));
  if (size) return size;
  return /^\d/.test(text)
    ? readMen(text, PATHFINDER)
    : unreadable('is not a size. Use Fine to Colossal, or a head count');
}

export function readChallenge(cell: string): number {
  const rating = readRating(
    figureIn(cell)
      .replace(/^a?cr ?/, '')
      .replace(',', '.'),
  );
  return rating ?? unreadable('is not on the ladder 1/8, 1/6, 1/4, 1/3, 1/2, 1, 2, 3 and so on');
}

/** The kind of creature in "humans (fighter 2)" or "one tarrasque". */
export function readType(cell: string): string {
  return cell.replace(/^one |\s*\(.*/gs, '');
}

/** Whether a printed figure has a rider for the GM to play, as "2 (4 swimming)" or "+1 melee, +2 ranged" has. */
export function hasRider(cell: string): boolean {
  return /[([]|\d\D*[ ,;]\D*\d/.test(cell.replace(/\((recruitment cost[^)]*|ranged)\)/i, ''));
}

export function readHitDie(cell: string): number {
  const die = HIT_DICE.find((sides) => String(sides) === figureIn(cell).replace(/^1?d/, ''));
  return die ?? unreadable('is not a d6, d8, d10 or d12');
}

/** The figure that a cell begins with, as in "+3, ranged" or "4 (recruitment cost 9 BP)". */
export function readPrinted(cell: string): number {
  const figure = wholeNumber(
    figureIn(cell)
      .replace(/ ?(\/|per |a ) ?(week|day)$/, '')
      .replace(/[,;]? ?(and )?(ranged|melee).*$| ?(bp|hp|hex(es)?)$|[.,;]$/, '')
      .replace(/^\+ ?|(?<=^-) /, ''),
  );
  return Math.abs(figure) < 1000 ? figure : unreadable('is too large');
}

export function readPositive(cell: string): number {
  const figure = readPrinted(cell);
  return figure > 0 ? figure : unreadable('is less than 1');
}

/** A mindless army's is printed as a dash. */
export function readMorale(cell: string): number {
  return /^(-+|n\/?a|none)$/.test(figureIn(cell)) ? 0 : readPrinted(cell);
}

export function isInFeet(cell: string): boolean {
  return FEET.test(cell.toLowerCase());
}

export function readFeet(cell: string): number {
  return wholeNumber(figureIn(cell).replace(FEET, ''));
}

export function readSpeed(cell: string): number {
  const speed = readPositive(cell.replace(/[,;] ?\p{L}.*$/u, ''));
  return speed >= SURELY_FEET && speed % 5 === 0
    ? unreadable('looks like feet, and Speed is in hexes a day. Write “ft” after it, or head the column Feet')
    : speed;
}

export function readYes(cell: string): boolean {
  const text = plainly(cell);
  if (/^(y|yes|true|x|1|ranged|✓|✔)$/.test(text)) return true;
  return /^(n|no|false|0)$/.test(text) ? false : unreadable('is neither yes nor no');
}
