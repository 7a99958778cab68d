import type { Figure, Term } from '../../../1-core/figures/figure';
import { counted } from '../../../1-core/text/format';
import { sameName } from '../../../1-core/text/names';
import type { War } from '../../campaign/war';
import { cellsOf } from '../../rule-tables/table';
import type { Circumstance } from '../auras/aura';
import { gainsOn, gainTerms, moraleAndAuraTerms } from '../auras/gains';
import { sizesLarger } from '../creatures';
import { fixed, nonZeroFigure, rulings } from '../d20';
import { AIMED_SQUARE } from '../field/blocks';
import { isCombatant, type Piece, pieceOf, shelterOf, whyGone } from '../field/pieces';
import { feet, incrementsTo, longestRange, rangeTerm } from '../field/range';
import type { DiagramMark, PieceId } from '../field/records';
import { type MissileSpread, ONE_SQUARE } from '../field/strike';
import { conditionOf } from '../morale/combatant';
import { isWorse } from '../morale/conditions';
import { crewCautions, trackedCrew } from './crew';
import { ENGINE_KINDS } from './engine-types';
import type { EngineTarget, SiegeEngine } from './records';
import { ENGINES } from './tables';

const LONGEST_THROW = 1500;
const MOST_RANGING_SHOTS = 5;

export const TARGET_DEFAULTS: Omit<EngineTarget, 'name' | 'range'> = {
  sight: 'seen',
  ceiling: null,
  ac: 5,
  marks: [],
  payload: 'stone',
  masterworkAmmunition: false,
  ammunitionEnhancement: 0,
  modifiers: [],
};

export function incrementsOf(war: War, { type }: SiegeEngine, { range }: EngineTarget): number {
  const { increment } = cellsOf(war, ENGINES, type);
  return increment === null ? 1 : incrementsTo(range, increment);
}

/** The mark of the creature, wall or engine that an order is against, if the scene tracks it. */
export function aimedMark(
  { type }: Pick<SiegeEngine, 'type'>,
  { marks }: Pick<EngineTarget, 'marks'>,
): DiagramMark | undefined {
  return marks.find(({ right, beyond }) => ENGINE_KINDS[type].family !== 'thrower' || (right === 0 && beyond === 0));
}

export function aimedPiece(war: War, engine: SiegeEngine, target: Pick<EngineTarget, 'marks'>): Piece | undefined {
  const mark = aimedMark(engine, target);
  return mark && pieceOf(war, mark.piece);
}

export function engineTargetName(war: War, engine: SiegeEngine, target: EngineTarget): string {
  return aimedPiece(war, engine, target)?.name ?? target.name;
}

/** Why an order has nothing left to strike, such as "Gate is breached", or null if it has. */
export function whyTargetIsGone(war: War, engine: SiegeEngine, target: EngineTarget): string | null {
  const piece = aimedPiece(war, engine, target);
  const fate = piece && whyGone(piece);
  return fate ? `${piece.name} ${fate}` : null;
}

/** Another target, or the same at another distance, is another square, whether or not the GM says so. */
export function isSameSquare(engine: SiegeEngine, target: EngineTarget): boolean {
  const old = engine.target;
  if (old?.range !== target.range) return false;
  const [before, after] = [old, target].map((each) => aimedMark(engine, each)?.piece);
  return before || after ? before === after : sameName(old.name, target.name);
}

/** The marks of an order against `piece`, which stands on the square aimed at with the others around it. */
export function marksAround(piece: PieceId | null, others: DiagramMark[]): DiagramMark[] {
  return piece ? [{ piece, ...AIMED_SQUARE }, ...others.filter((mark) => mark.piece !== piece)] : others;
}

/** Null for an engine that does not shoot. */
export function engineRangeOf(war: War, { type }: Pick<SiegeEngine, 'type'>): { least: number; most: number } | null {
  const { increment, leastRange } = cellsOf(war, ENGINES, type);
  if (increment === null) return null;
  return { least: leastRange ?? 0, most: Math.min(LONGEST_THROW, longestRange(war, 'siege-engines', increment)) };
}

/** All that the rules hold against a shot, before any die is rolled. */
export function shotCautions(war: War, engine: SiegeEngine, target: EngineTarget): string[] {
  const { name, type } = engine;
  const { range, ceiling } = target;
  const reach = engineRangeOf(war, engine);
  const cautions = crewCautions(war, engine);
  if (reach && range > reach.most)
    cautions.push(`${feet(range)} is out of range: ${name} reaches ${feet(reach.most)}.`);
  if (reach && range < reach.least) {
    cautions.push(`${feet(range)} is too close: ${name} cannot throw less than ${feet(reach.least)}.`);
  }
  if (ENGINE_KINDS[type].family === 'thrower' && ceiling !== null && ceiling < range / 2) {
    cautions.push(`A throw of ${feet(range)} rises ${feet(range / 2)}, and the ceiling is at ${feet(ceiling)}.`);
  }
  const victim = victimOf(war, engine, target);
  if (victim && isCombatant(victim) && shelterOf(war, victim) === 'total')
    cautions.push(`${victim.name} has total cover.`);
  return cautions;
}

/** What a ballista or a ram is pointed at, if it is tracked. A thrower aims at a square. */
export function victimOf(war: War, engine: SiegeEngine, target: EngineTarget): Piece | undefined {
  return ENGINE_KINDS[engine.type].family === 'thrower' ? undefined : aimedPiece(war, engine, target);
}

export function spreadOf({ type }: SiegeEngine, { payload }: EngineTarget): MissileSpread {
  const { family, spread = 1 } = ENGINE_KINDS[type];
  const front = 2 * spread + 1;
  return family === 'thrower' && payload === 'shot' ? { count: front ** 2, front } : ONE_SQUARE;
}

/** What holds between a crew and its victim, for the auras that ask. */
export function circumstancesOf(war: War, engine: SiegeEngine, target: EngineTarget): Circumstance[] {
  const crew = trackedCrew(war, engine);
  const victim = victimOf(war, engine, target);
  if (!crew || !victim || !isCombatant(victim)) return [];
  const holding: [Circumstance, boolean][] = [
    ['against the wounded', victim.damage % victim.hpEach > 0],
    ['against frightened or panicked foes', isWorse(conditionOf(victim), 'shaken')],
    ['against smaller foes', sizesLarger(crew.size, victim.size) > 0],
  ];
  return holding.filter(([, holds]) => holds).map(([circumstance]) => circumstance);
}

/** Of the engine's and the ammunition's enhancements, only the best counts. */
function enhancementTerms(engine: SiegeEngine, target: EngineTarget): Term[] {
  const terms = [
    { label: 'Magic engine', amount: engine.enhancement },
    { label: 'Magic ammunition', amount: target.ammunitionEnhancement },
    { label: 'Masterwork engine', amount: Number(engine.masterwork) },
    { label: 'Masterwork ammunition', amount: Number(target.masterworkAmmunition) },
  ].sort((a, b) => b.amount - a.amount);
  return terms.map((term, place) => (place === 0 ? term : { ...term, cancelled: 'enhancements do not stack' }));
}

/** A miss that the crew saw is worth 2, and one that an observer saw is worth 1. */
function rangingTerm({ misses, observedMisses = 0 }: SiegeEngine, { sight }: EngineTarget): Term {
  const amount = {
    seen: Math.min(2 * misses - observedMisses, 2 * MOST_RANGING_SHOTS),
    observed: Math.min(misses, MOST_RANGING_SHOTS),
    unseen: 0,
  }[sight];
  return { label: `Ranging, after ${counted(misses, 'miss', 'misses')}`, amount };
}

export function attackBonus(war: War, engine: SiegeEngine, target: EngineTarget, aid: Term | null = null): Figure {
  const { crew } = engine;
  const { family } = ENGINE_KINDS[engine.type];
  const thrower = family === 'thrower';
  const stat = family === 'ram' ? 'melee attacks' : 'ranged attacks';
  return nonZeroFigure(
    { label: 'Base attack', amount: crew.baseAttack },
    thrower && { label: 'Intelligence', amount: crew.intelligence },
    family === 'ram' && { label: 'Strength of its guide', amount: crew.hands[0]?.strength ?? 0 },
    (family === 'ram' || (family === 'ballista' && !crew.proficient)) && { label: 'Not proficient', amount: -4 },
    rangeTerm(war, 'siege-engines', incrementsOf(war, engine, target)),
    thrower && target.sight !== 'seen' && { label: 'Out of sight', amount: -6 },
    thrower && rangingTerm(engine, target),
    ...enhancementTerms(engine, target),
    aid,
    ...moraleAndAuraTerms(war, trackedCrew(war, engine), stat, circumstancesOf(war, engine, target)),
    ...rulings(target.modifiers),
  );
}

export function targetAc(war: War, engine: SiegeEngine, target: EngineTarget): Figure {
  if (ENGINE_KINDS[engine.type].family === 'thrower') return fixed('A square', 15);
  const victim = victimOf(war, engine, target);
  if (!victim || !isCombatant(victim)) return fixed('Armor Class', target.ac);
  const giants: Circumstance[] = trackedCrew(war, engine)?.kin === 'Giant' ? ['against giants'] : [];
  return nonZeroFigure(
    { label: 'Armor Class', amount: target.ac },
    shelterOf(war, victim) === 'improved' && { label: 'Improved cover', amount: 8 },
    ...gainTerms(gainsOn(war, victim, 'AC', giants)),
  );
}
