import { ROUNDS_IN_HOUR, ROUNDS_IN_MINUTE } from '../clock';
import { enginesIn } from '../field/pieces';
import type { Play } from '../play';
import type { Scene } from '../records';
import { combatantsIn } from './combatant';
import { isWorse, type MoraleCondition, worsened } from './conditions';
import type { Combatant } from './records';

const ROUNDS_A_STEP = 10 * ROUNDS_IN_MINUTE;

/** When a condition that starts now will ease, or null while its clock is not running. */
function recoveryFrom(
  { round, stage }: Scene,
  { condition, whereabouts }: Combatant,
  recovering: boolean,
): number | null {
  if (!isWorse(condition, 'normal')) return null;
  if (condition === 'crazed') return stage === 'over' ? round + ROUNDS_IN_HOUR : null;
  const away = whereabouts === 'fled' && (recovering || condition !== 'shaken');
  return stage === 'over' || away ? round + ROUNDS_A_STEP : null;
}

export function setCondition(
  play: Play,
  combatant: Combatant,
  condition: MoraleCondition,
  craze: string | null = null,
): void {
  const changed = { ...combatant, condition, craze };
  play.war.put({ ...changed, recovers: recoveryFrom(play.scene, changed, combatant.recovers !== null) });
}

/** Starts or stops a creature's clock, after it has fled or come back, or the fighting has ended or resumed. */
export function resetRecovery(play: Play, combatant: Combatant): void {
  const fresh = recoveryFrom(play.scene, combatant, combatant.recovers !== null);
  play.war.patch(combatant.id, { recovers: fresh === null ? null : (combatant.recovers ?? fresh) });
}

export function endFighting(play: Play): void {
  play.war.patch(play.id, { stage: 'over' });
  play.say('The fighting ends.', { tone: 'event' });
  for (const { id, target } of enginesIn(play.war, play.id)) if (target) play.war.patch(id, { holding: true });
  for (const combatant of combatantsIn(play.war, play.id)) {
    if (combatant.condition === 'heartened') setCondition(play, combatant, 'normal');
    else resetRecovery(play, combatant);
  }
}

/** What the start of a round does to a creature's nerves. */
export function startRound(play: Play, combatant: Combatant): void {
  const { round } = play.scene;
  const { name, fear, recovers, condition, hastened } = combatant;
  let now = hastened ? play.war.patch(combatant.id, { hastened: false }) : combatant;
  if (fear?.ends != null && fear.ends <= round) {
    now = play.war.patch(now.id, { fear: null });
    play.say(`The magical fear leaves ${name}.`);
  } else if (fear?.easedTo) {
    now = play.war.patch(now.id, { fear: { ...fear, easedTo: null } });
    play.say(`The magical fear returns to ${name}.`);
  }
  if (recovers === null || recovers > round) return;
  const next = condition === 'crazed' ? 'panicked' : worsened(condition, -1);
  setCondition(play, now, next);
  play.say(`${name} recovers from ${condition} to ${next}.`, { tone: 'event' });
}
