import { counted } from '../../../1-core/text/format';
import { defined } from '../../../1-core/values/defined';
import { idOf } from '../../../1-core/values/ids';
import { action } from '../../campaign/action';
import { attackRoll, diceOf, nonZeroFigure } from '../d20';
import { AIMED_SQUARE } from '../field/blocks';
import { isCombatant, type Piece } from '../field/pieces';
import { scatter } from '../field/range';
import { land, landBlow, liveMarks, rollDamage } from '../field/strike';
import { inScene, type Play, requireInScene } from '../play';
import { type Arrow, arrowsStriking, planVolley, VOLLEY_DEFAULTS, type VolleyPlan } from './plan';
import { type Volley, volleySchema } from './records';

function rollArrows(
  play: Play,
  name: string,
  { count, sides, strength, enhancement, magic }: Arrow,
  arrows: number,
): number {
  if (arrows === 0) return 0;
  const what = `${name}: damage of ${counted(arrows, 'arrow')}`;
  const bonus = nonZeroFigure(
    { label: 'Strength', amount: strength * arrows },
    { label: 'Enhancement', amount: enhancement * arrows },
  );
  const damage = rollDamage(play, what, { count: count * arrows, sides }, bonus);
  if (!magic) return damage;
  const extra = diceOf(magic.dice);
  return damage + rollDamage(play, `${what}, ${magic.kind}`, { ...extra, count: extra.count * arrows });
}

function loose(play: Play, volley: Volley, plan: VolleyPlan): void {
  const { war } = play;
  const { name, concentrated } = volley;
  const check = attackRoll(war.dice, `${name}: volley attack`, plan.attack, plan.ac);
  play.tell(
    check,
    `${name}: ${concentrated ? 'a concentrated' : 'an area'} volley of ${plan.arrows} arrows ${check.passed ? 'hits' : 'misses'}.`,
  );
  const at = check.passed ? AIMED_SQUARE : scatter(play, name, 'volleys', plan.increments);
  const marks = liveMarks(war, play.id, volley.marks);
  const landing = land(play, `The volley of ${name}`, marks, plan.spread, at);

  // All who are struck by the same number of arrows share one roll.
  const rolled = new Map<number, number>();
  const damageOf = (arrows: number): number => {
    const damage = rolled.get(arrows) ?? rollArrows(play, name, plan.arrow, arrows);
    rolled.set(arrows, damage);
    return damage;
  };
  const usual = arrowsStriking(volley, plan.arrows, 0);
  const damage = damageOf(usual);
  const damageTo = (piece: Piece): number => {
    if (!isCombatant(piece)) return Math.floor(damage / 2);
    const arrows = arrowsStriking(volley, plan.arrows, piece.deflects);
    if (arrows < usual)
      play.say(`${piece.name} deflects arrows, and ${arrows === 0 ? 'is unharmed' : `is struck by only ${arrows}`}.`);
    return damageOf(arrows);
  };
  landBlow(play, marks, landing, { dc: plan.dc, save: concentrated ? 'halves' : 'negates', damageTo });
  if (marks.length === 0)
    play.say(`A Reflex save against DC ${plan.dc.value} ${concentrated ? 'halves' : 'avoids'} it.`);
}

export const volleyActions = {
  'scene.volley': action(volleySchema.partial().extend({ scene: idOf('scene') }), (war, { scene, ...given }) =>
    inScene(war, scene, (play) => {
      const volley = { ...VOLLEY_DEFAULTS, ...defined(given) };
      requireInScene(war, scene, [volley.leader, ...volley.marks.map(({ piece }) => piece)]);
      const plan = planVolley(war, volley);
      war.caution(plan.cautions, [scene]);
      play.joinBattle();
      war.patch(scene, { volley, volleysLoosed: play.scene.volleysLoosed + 1 });
      loose(play, volley, plan);
      return `Loose the volley of ${volley.name}`;
    }),
  ),
};
