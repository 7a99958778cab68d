import type { Figure } from '../../../1-core/figures/figure';
import { rollTotal } from '../../../1-core/figures/logged-roll';
import type { Id } from '../../../1-core/values/ids';
import type { War } from '../../campaign/war';
import { moraleAndAuraTerms } from '../auras/gains';
import { type Check, fixed, nonZeroFigure, rollDice, savingThrow } from '../d20';
import { isSquad } from '../morale/combatant';
import type { Combatant } from '../morale/records';
import type { Play } from '../play';
import { AIMED_SQUARE, blockAround, type Square, sharedSquares } from './blocks';
import { harmObject, wound } from './harm';
import { footprintOf, isCombatant, isStanding, type Piece, pieceOf, piecesIn, shelterOf } from './pieces';
import type { DiagramMark, Landing } from './records';

export const REFLEX_DC = fixed('Reflex save', 15);

/** The squares that a missile covers, wherever it lands. */
export interface MissileSpread {
  count: number;
  front: number;
}

export const ONE_SQUARE: MissileSpread = { count: 1, front: 1 };

/** What comes down on the squares that a missile covers. */
interface Blow {
  dc: Figure;
  save: 'negates' | 'halves';
  damageTo(piece: Piece): number;
}

/** The marks whose pieces are still there to be hit, each once. */
export function liveMarks(war: War, scene: Id<'scene'>, marks: readonly DiagramMark[]): DiagramMark[] {
  const standing = new Set<string>(
    piecesIn(war, scene)
      .filter(isStanding)
      .map(({ id }) => id),
  );
  return marks.filter(({ piece }) => standing.delete(piece));
}

export function landingOf(
  war: War,
  marks: readonly DiagramMark[],
  { count, front }: MissileSpread,
  at: Square,
): Landing {
  const covered = blockAround(at, count, front);
  const pieces = marks.map((mark) => {
    const piece = pieceOf(war, mark.piece);
    const block = footprintOf(piece, mark);
    return { name: piece.name, block, struck: sharedSquares(block, covered) > 0 };
  });
  return { aimed: blockAround(AIMED_SQUARE, count, front), covered, pieces };
}

export function reflexBonus(war: War, combatant: Combatant): Figure {
  return nonZeroFigure(
    { label: 'Reflex save', amount: combatant.reflex },
    shelterOf(war, combatant) === 'improved' && { label: 'Improved cover', amount: 4 },
    ...moraleAndAuraTerms(war, combatant, 'saves'),
  );
}

export function rollDamage(
  play: Play,
  what: string,
  dice: { count: number; sides: number },
  bonus = nonZeroFigure(),
): number {
  const roll = rollDice(play.war.dice, what, dice.count, dice.sides, bonus);
  play.say(`${what}.`, { roll });
  return Math.max(1, rollTotal(roll));
}

/** Draws the landing in the log, and returns what it covers. */
export function land(
  play: Play,
  shooter: string,
  marks: readonly DiagramMark[],
  spread: MissileSpread,
  at: Square,
): Landing {
  const landing = landingOf(play.war, marks, spread, at);
  const onTarget = at.right === 0 && at.beyond === 0;
  play.say(`${shooter} lands ${onTarget ? 'on target' : 'wide'}.`, { landing });
  return landing;
}

/** Brings a blow down on whatever stands where it landed. Creatures save one by one; objects do not save. */
export function landBlow(play: Play, marks: readonly DiagramMark[], { covered }: Landing, blow: Blow): void {
  // All save as they stood when it landed, even if it fells the commander whose aura helps them.
  const struck = marks.flatMap((mark) => {
    const piece = pieceOf(play.war, mark.piece);
    const squares = sharedSquares(footprintOf(piece, mark), covered);
    if (squares === 0) return [];
    return [{ piece, amounts: isCombatant(piece) ? saveAgainst(play, piece, squares, blow) : [blow.damageTo(piece)] }];
  });
  for (const { piece, amounts } of struck) {
    if (isCombatant(piece)) wound(play, piece, amounts);
    else harmObject(play, piece, amounts[0] ?? 0);
  }
}

function saveAgainst(play: Play, combatant: Combatant, squares: number, blow: Blow): number[] {
  if (shelterOf(play.war, combatant) === 'total') {
    play.say(`${combatant.name} has total cover, and is unharmed.`);
    return [];
  }
  const damage = blow.damageTo(combatant);
  if (damage === 0) return [];
  const bonus = reflexBonus(play.war, combatant);
  const { name } = combatant;
  const saved = blow.save === 'negates' ? 0 : Math.floor(damage / 2);
  const save = (who: string): Check => savingThrow(play.war.dice, `${who}: Reflex save`, bonus, blow.dc);
  const first = save(isSquad(combatant) ? `${name}, soldier 1` : name);
  if (!isSquad(combatant)) {
    play.tell(first, `${name}: Reflex save ${first.passed ? `made, for ${saved || 'no'} damage` : 'failed'}.`);
    return [first.passed ? saved : damage];
  }
  const saves = [first, ...Array.from({ length: squares - 1 }, (_, place) => save(`${name}, soldier ${place + 2}`))];
  const each = saves.map(({ roll, passed }) => ({
    rolled: roll.rolled,
    ...(roll.typed && { typed: roll.typed }),
    passed,
  }));
  const made = saves.filter(({ passed }) => passed).length;
  play.say(`${name}: ${made} of ${squares} make the Reflex save, for ${saved || 'no'} damage.`, {
    roll: first.roll,
    each,
  });
  return saves.map(({ passed }) => (passed ? saved : damage));
}
