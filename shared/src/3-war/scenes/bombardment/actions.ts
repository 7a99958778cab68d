import { plain } from '../../../1-core/text/format';
import { defined } from '../../../1-core/values/defined';
import { idOf } from '../../../1-core/values/ids';
import { action } from '../../campaign/action';
import { attackRoll } from '../d20';
import { AIMED_SQUARE } from '../field/blocks';
import { feet, scatter } from '../field/range';
import { land, landBlow, liveMarks, ONE_SQUARE, REFLEX_DC, rollDamage } from '../field/strike';
import { inScene, type Play, requireInScene } from '../play';
import { DROP_DEFAULTS, type DropPlan, planDrop } from './plan';
import { type Drop, dropSchema } from './records';

function rollToHit(play: Play, { name, weight, altitude }: Drop, { attack, ac }: DropPlan): boolean {
  const deed = `${name} drops ${plain(weight)} lb from ${feet(altitude)}`;
  if (!attack) {
    play.say(`${deed}, too high for a direct hit.`);
    return false;
  }
  const check = attackRoll(play.war.dice, `${name}: bombing attack`, attack, ac);
  play.tell(check, `${deed} and ${check.passed ? 'hits' : 'misses'}.`);
  return check.passed;
}

function bombard(play: Play, drop: Drop, plan: DropPlan): void {
  const { name } = drop;
  for (const note of plan.notes) play.say(note);
  const at = rollToHit(play, drop, plan) ? AIMED_SQUARE : scatter(play, name, 'dropped-objects', plan.increments);
  const marks = liveMarks(play.war, play.id, drop.marks);
  const landing = land(play, `The load of ${name}`, marks, ONE_SQUARE, at);
  if (plan.dice === 0) {
    play.say('It has not fallen far enough to do harm.');
    return;
  }
  const damage = rollDamage(play, `${name}: falling damage`, { count: plan.dice, sides: 6 });
  landBlow(play, marks, landing, { dc: REFLEX_DC, save: 'negates', damageTo: () => damage });
}

export const bombardmentActions = {
  'scene.drop': action(dropSchema.partial().extend({ scene: idOf('scene') }), (war, { scene, ...given }) =>
    inScene(war, scene, (play) => {
      const drop = { ...DROP_DEFAULTS, ...defined(given) };
      requireInScene(war, scene, [drop.bomber, ...drop.marks.map(({ piece }) => piece)]);
      const plan = planDrop(war, drop);
      war.caution(plan.cautions, [scene]);
      play.joinBattle();
      war.patch(scene, { drop, objectsDropped: play.scene.objectsDropped + 1 });
      bombard(play, drop, plan);
      return `Drop the load of ${drop.name}`;
    }),
  ),
};
