import type { Term } from '../../../1-core/figures/figure';
import { cellsOf } from '../../rule-tables/table';
import { isLiving } from '../auras/auras';
import { gainsOn, gainTerms } from '../auras/gains';
import { attackRoll, diceOf, nonZeroFigure } from '../d20';
import { AIMED_SQUARE } from '../field/blocks';
import { harmObject, wound } from '../field/harm';
import { isCombatant, isStanding } from '../field/pieces';
import { scatter } from '../field/range';
import { land, landBlow, liveMarks, REFLEX_DC, rollDamage } from '../field/strike';
import type { Play } from '../play';
import {
  attackBonus,
  circumstancesOf,
  engineTargetName,
  incrementsOf,
  spreadOf,
  targetAc,
  victimOf,
  whyTargetIsGone,
} from './aim';
import { CrewChecks } from './checks';
import { ramStrength, trackedCrew } from './crew';
import { ENGINE_KINDS } from './engine-types';
import type { EngineTarget, SiegeEngine } from './records';
import { ENGINES } from './tables';

export function fire(play: Play, engine: SiegeEngine, target: EngineTarget): void {
  play.joinBattle();
  play.war.patch(engine.id, { loaded: false, shots: engine.shots + 1 });
  const hit =
    ENGINE_KINDS[engine.type].family === 'thrower' ? lob(play, engine, target) : strikeAt(play, engine, target);
  if (hit) play.war.patch(engine.id, { hits: engine.hits + 1 });
  const gone = whyTargetIsGone(play.war, engine, target);
  if (gone) play.say(`${gone}, so ${engine.name} waits for a new target.`);
}

/** `times` is 2 for a critical hit. */
function damageOf(play: Play, engine: SiegeEngine, target: EngineTarget, more: Term[] = [], times = 1): number {
  const { count, sides } = diceOf(cellsOf(play.war, ENGINES, engine.type).damage ?? '0d6');
  const terms = [{ label: 'Enhancement', amount: Math.max(engine.enhancement, target.ammunitionEnhancement) }, ...more];
  const bonus = nonZeroFigure(...terms.map((term) => ({ ...term, amount: term.amount * times })));
  return rollDamage(play, `${engine.name}: damage`, { count: count * times, sides }, bonus);
}

function lob(play: Play, engine: SiegeEngine, target: EngineTarget): boolean {
  const { war } = play;
  const { id, name } = engine;
  const hit = engine.locked || rollToHit(play, engine, target);
  if (engine.locked)
    play.say(`${name} has the range of ${engineTargetName(war, engine, target)}, and hits without a roll.`, {
      tone: 'success',
    });
  if (hit) war.patch(id, { locked: true });
  else if (target.sight !== 'unseen') {
    const observedMisses = (engine.observedMisses ?? 0) + Number(target.sight === 'observed');
    war.patch(id, { misses: engine.misses + 1, observedMisses });
  }

  const at = hit ? AIMED_SQUARE : scatter(play, name, 'siege-engines', incrementsOf(war, engine, target));
  const marks = liveMarks(war, play.id, target.marks);
  const landing = land(play, `The ${target.payload} from ${name}`, marks, spreadOf(engine, target), at);
  const shot = target.payload === 'shot';
  const rolled = damageOf(play, engine, target);
  const damage = shot ? Math.max(1, Math.floor(rolled / 2)) : rolled;
  if (shot) play.say(`Shot deals half of that, ${damage}, to all that it covers.`);
  landBlow(play, marks, landing, { dc: REFLEX_DC, save: shot ? 'halves' : 'negates', damageTo: () => damage });
  return hit;
}

function rollToHit(play: Play, engine: SiegeEngine, target: EngineTarget): boolean {
  const { war } = play;
  const check = attackRoll(
    war.dice,
    `${engine.name}: attack`,
    attackBonus(war, engine, target),
    targetAc(war, engine, target),
  );
  play.tell(
    check,
    `${engine.name} throws at ${engineTargetName(war, engine, target)} and ${check.passed ? 'hits' : 'misses'}.`,
  );
  return check.passed;
}

/** A ballista's bolt or a ram's blow: an ordinary attack on one creature or object. */
function strikeAt(play: Play, engine: SiegeEngine, target: EngineTarget): boolean {
  const { war } = play;
  const { name } = engine;
  const ram = ENGINE_KINDS[engine.type].family === 'ram';
  const aid = ram ? null : new CrewChecks(play, engine).aidChief('shooting', engine.crew.aidAim);
  const bonus = attackBonus(war, engine, target, aid);
  const ac = targetAc(war, engine, target);
  const check = attackRoll(war.dice, `${name}: attack`, bonus, ac);
  play.tell(
    check,
    `${name} ${ram ? 'swings' : 'shoots'} at ${engineTargetName(war, engine, target)} and ${check.passed ? 'hits' : 'misses'}.`,
  );
  if (!check.passed) return false;

  const victim = victimOf(war, engine, target);
  const { threat } = cellsOf(war, ENGINES, engine.type);
  const hasVitals = !victim || (isCombatant(victim) && isLiving(victim.kin));
  let times = 1;
  if (threat !== null && check.roll.rolled >= threat && hasVitals) {
    const confirmation = attackRoll(war.dice, `${name}: confirm the critical hit`, bonus, ac);
    play.tell(confirmation, `The critical hit is ${confirmation.passed ? 'confirmed' : 'not confirmed'}.`);
    if (confirmation.passed) times = 2;
  }

  const crew = trackedCrew(war, engine);
  const gains = crew
    ? gainsOn(war, crew, ram ? 'melee damage' : 'ranged damage', circumstancesOf(war, engine, target))
    : [];
  let damage = damageOf(play, engine, target, [...(ram ? [ramStrength(engine)] : []), ...gainTerms(gains)], times);
  if (gains[0]?.amount === '1d6') damage += rollDamage(play, `${name}: ${gains[0].source}`, diceOf(gains[0].amount));
  if (!victim || !isStanding(victim)) return true;
  if (isCombatant(victim)) wound(play, victim, [damage]);
  else harmObject(play, victim, damage);
  return true;
}
