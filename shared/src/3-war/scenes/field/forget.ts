import { combatantsIn } from '../morale/combatant';
import type { Play } from '../play';
import { aimedMark } from '../siege/aim';
import { UNAIMED } from '../siege/task';
import { enginesIn, type Piece } from './pieces';
import type { DiagramMark } from './records';

/** Clears all that points at a piece which is leaving its scene. An engine's order against it lapses. */
export function forget(play: Play, { id: piece, name }: Piece): void {
  const { war, id: scene } = play;
  const unless = <T>(id: T): T | null => (id === piece ? null : id);
  const without = (marks: DiagramMark[]): DiagramMark[] => marks.filter((mark) => mark.piece !== piece);
  const { volley, drop } = war.get(scene);
  war.patch(scene, {
    volley: volley && { ...volley, leader: unless(volley.leader), marks: without(volley.marks) },
    drop: drop && { ...drop, bomber: unless(drop.bomber), marks: without(drop.marks) },
  });
  for (const engine of enginesIn(war, scene)) {
    const { id, crew, target } = engine;
    const lapses = target && aimedMark(engine, target)?.piece === piece;
    war.patch(id, {
      crew: { ...crew, combatant: unless(crew.combatant) },
      target: target && { ...target, marks: without(target.marks) },
      ...(lapses && { ...UNAIMED, target: null }),
    });
    if (lapses) play.say(`${name} has left the scene, so the order of ${engine.name} against it lapses.`);
    if (crew.combatant === piece)
      play.say(`${name} has left the scene, so the crew of ${engine.name} is no longer tracked.`);
  }
  for (const { id, apartFrom } of combatantsIn(war, scene)) war.patch(id, { apartFrom: apartFrom.filter(unless) });
}
