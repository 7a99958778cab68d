import { sameName } from '../../../1-core/text/names';
import { MAX_NAME_LENGTH } from '../../../1-core/values/fields';
import type { Id } from '../../../1-core/values/ids';
import { refuse } from '../../../1-core/values/result';
import type { War } from '../../campaign/war';
import { enginesIn, type Piece, piecesIn } from './pieces';

// The log tells of a scene by name, so no two things in one scene, or in the siege yard, share one.

function isTaken(war: War, scene: Id<'scene'> | null, name: string): boolean {
  return (scene ? piecesIn(war, scene) : enginesIn(war, null)).some((piece) => sameName(piece.name, name));
}

/** The name with the first number, counting from `from`, that is free. */
export function numberedName(war: War, scene: Id<'scene'> | null, name: string, from: number): string {
  const numbered = `${name.slice(0, MAX_NAME_LENGTH - ` ${from}`.length)} ${from}`;
  return isTaken(war, scene, numbered) ? numberedName(war, scene, name, from + 1) : numbered;
}

/** The name for a newcomer: its own if that is free, and otherwise one such as "Heavy mangonel 2". */
export function freeName(war: War, scene: Id<'scene'> | null, name: string): string {
  return isTaken(war, scene, name) ? numberedName(war, scene, name, 2) : name;
}

export function requireFreePieceName(war: War, piece: Piece, name = piece.name): void {
  if (!sameName(name, piece.name) && isTaken(war, piece.scene, name)) {
    refuse(`Something else here is called ${name}: choose another name`, 'name');
  }
}
