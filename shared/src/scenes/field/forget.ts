import type { Draft } from '../../campaign/draft';
import type { Id } from '../../campaign/ids';
import { castOf } from '../morale/combatant';
import { enginesIn } from './pieces';
import type { Mark, PieceId } from './records';

/** Clears all that points at a piece which is leaving its scene. */
export function forget(war: Draft, scene: Id<'scene'>, piece: PieceId): void {
  const unless = <T>(id: T): T | null => (id === piece ? null : id);
  const without = (marks: Mark[]): Mark[] => marks.filter((mark) => mark.piece !== piece);
  const { volley, drop } = war.get(scene);
  war.patch(scene, {
    volley: volley && { ...volley, leader: unless(volley.leader), marks: without(volley.marks) },
    drop: drop && { ...drop, bomber: unless(drop.bomber), marks: without(drop.marks) },
  });
  for (const { id, crew, target } of enginesIn(war, scene)) {
    war.patch(id, {
      crew: { ...crew, combatant: unless(crew.combatant) },
      target: target && { ...target, marks: without(target.marks) },
    });
  }
  for (const { id, apartFrom } of castOf(war, scene)) war.patch(id, { apartFrom: apartFrom.filter(unless) });
}
