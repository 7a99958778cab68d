import { type Id, kindOf } from '../../../1-core/values/ids';
import type { War } from '../../campaign/war';
import { cellsOf } from '../../rule-tables/table';
import type { CreatureSize } from '../creatures';
import { combatantsIn, isSquad, soldiersStanding } from '../morale/combatant';
import type { Combatant, Shelter } from '../morale/records';
import { ENGINE_KINDS } from '../siege/engine-types';
import type { SiegeEngine } from '../siege/records';
import { ENGINES } from '../siege/tables';
import { blockAround, type Square } from './blocks';
import type { PieceId, Squares, Structure } from './records';

/** Anything in a scene that a shot can strike. */
export type Piece = Combatant | Structure | SiegeEngine;

export function isCombatant(piece: Piece): piece is Combatant {
  return kindOf(piece.id) === 'combatant';
}

export function isEngine(piece: Piece): piece is SiegeEngine {
  return kindOf(piece.id) === 'siegeEngine';
}

export function enginesIn(war: War, scene: Id<'scene'> | null): SiegeEngine[] {
  return war.all('siegeEngine').filter((engine) => engine.scene === scene);
}

export function structuresIn(war: War, scene: Id<'scene'>): Structure[] {
  return war.all('structure').filter((structure) => structure.scene === scene);
}

export function piecesIn(war: War, scene: Id<'scene'>): Piece[] {
  return [...combatantsIn(war, scene), ...structuresIn(war, scene), ...enginesIn(war, scene)];
}

export function pieceOf(war: War, id: PieceId): Piece {
  return war.get<'combatant' | 'structure' | 'siegeEngine'>(id);
}

export function toughnessOf(war: War, object: Structure | SiegeEngine): { hardness: number; maxHp: number } {
  if (!isEngine(object)) return object;
  const { hardness, hp } = cellsOf(war, ENGINES, object.type);
  // Lowering the table's hp does not wreck an engine: only a blow does.
  return { hardness, maxHp: object.wrecked ? object.damage : Math.max(hp, object.damage + 1) };
}

/** Why there is nothing left of it to hit, such as "is breached", or null if there is. */
export function whyGone(piece: Piece): string | null {
  if (isEngine(piece)) return piece.wrecked ? 'is wrecked' : null;
  if (!isCombatant(piece)) return piece.damage < piece.maxHp ? null : 'is breached';
  if (soldiersStanding(piece) === 0) return 'is down';
  return piece.whereabouts === 'fled' ? 'has fled' : null;
}

export function isStanding(piece: Piece): boolean {
  return whyGone(piece) === null;
}

/** Those who push a siege tower are inside it. */
export function shelterOf(war: War, combatant: Combatant): Shelter {
  const inTower = enginesIn(war, combatant.scene).some(
    ({ type, crew, wrecked }) => ENGINE_KINDS[type].family === 'tower' && crew.combatant === combatant.id && !wrecked,
  );
  return inTower ? 'total' : combatant.shelter;
}

const SQUARES_WIDE: Record<CreatureSize, number> = {
  Tiny: 1,
  Small: 1,
  Medium: 1,
  Large: 2,
  Huge: 3,
  Gargantuan: 4,
  Colossal: 6,
};

/** The ground that it takes up. A squad stands one to a square, in rows of five, or ten if it is large. */
export function footprintOf(piece: Piece, at: Square): Squares {
  if (isCombatant(piece) && isSquad(piece))
    return blockAround(at, soldiersStanding(piece), soldiersStanding(piece) > 25 ? 10 : 5);
  if (isCombatant(piece)) return blockAround(at, SQUARES_WIDE[piece.size] ** 2, SQUARES_WIDE[piece.size]);
  const [across, deep] = isEngine(piece) ? ENGINE_KINDS[piece.type].space : [2, 1];
  return blockAround(at, across * deep, across);
}
