import { z } from 'zod';
import type { Figure, Term } from '../../../1-core/figures/figure';
import { rollTotal } from '../../../1-core/figures/logged-roll';
import { plain } from '../../../1-core/text/format';
import { idOf } from '../../../1-core/values/ids';
import type { War } from '../../campaign/war';
import { cellsOf } from '../../rule-tables/table';
import { AURAS } from '../auras/auras';
import { whyLeftOut } from '../auras/reach';
import { ROUNDS_IN_MINUTE } from '../clock';
import { modifiersField } from '../creatures';
import { nonZeroFigure, rollDice, rulings } from '../d20';
import type { Play } from '../play';
import { absenceOf, asLeader, conditionOf, isCombatantBloodied, whyCannotLead } from './combatant';
import { isWorse, MORALE_STEPS, type MoraleCondition, type MoraleStep, stepOf } from './conditions';
import type { Combatant } from './records';
import { setCondition } from './recovery';
import { RALLY_DCS, RALLY_MODIFIERS, type RallyModifier } from './tables';

export const rallySchema = z.object({
  rallier: idOf('combatant'),
  /** Those who can see, hear and understand the rallier. */
  listeners: z.array(idOf('combatant')).min(1, 'Choose who is listening').max(200),
  kind: z.enum(['rally', 'speech', 'healing']).default('rally'),
  enemiesFleeing: z.boolean().default(false),
  noEnemyInSight: z.boolean().default(false),
  modifiers: modifiersField.default([]),
});
export type Rally = z.infer<typeof rallySchema>;

function modifier(war: War, row: RallyModifier): Term {
  return { label: RALLY_MODIFIERS.rows[row].name, amount: cellsOf(war, RALLY_MODIFIERS, row).amount };
}

export function rallyBonus(war: War, rally: Rally): Figure {
  const rallier = war.get(rally.rallier);
  const { charisma, rating, persuasive } = asLeader(war, rallier);
  return nonZeroFigure(
    { label: 'Charisma', amount: charisma },
    { label: 'Commander rating', amount: rating },
    persuasive && modifier(war, 'persuasive'),
    isCombatantBloodied(rallier) && modifier(war, 'rallier-bloodied'),
    rally.enemiesFleeing && modifier(war, 'enemies-fleeing'),
    rally.noEnemyInSight && modifier(war, 'no-enemy-in-sight'),
    ...rulings(rally.modifiers),
  );
}

/** What one listener takes off the roll for a rally that lately failed to move them. */
export function listenerPenalty(war: War, { scene, lastFailedRally }: Combatant): number {
  const lately = lastFailedRally !== null && war.get(scene).round - lastFailedRally < ROUNDS_IN_MINUTE;
  return lately ? modifier(war, 'failed-lately').amount : 0;
}

/** The conditions that a rally can bring someone to, best first, each with its DC. */
export function rallySteps(war: War, from: MoraleCondition): { to: MoraleStep; dc: number }[] {
  const row = stepOf(from);
  if (row === 'heartened') return [];
  const dcs = cellsOf(war, RALLY_DCS, row);
  return MORALE_STEPS.flatMap((to) => {
    const dc = to === 'panicked' ? null : dcs[to];
    return dc === null ? [] : [{ to, dc }];
  });
}

/** Why a rally would be wasted on someone, or null if it would not. */
export function whyUnmoved(war: War, kind: Rally['kind'], listener: Combatant): string | null {
  const absence = absenceOf(listener);
  if (absence) return absence;
  if (kind === 'speech' && listener.heardSpeech) return 'has already heard a speech';
  if (listener.lastRally === war.get(listener.scene).round) return 'has already heard a rally this round';
  const condition = conditionOf(listener);
  if (condition === 'heartened') return 'is already heartened';
  return condition === 'normal' && kind !== 'speech'
    ? 'is steady, and only a speech before battle heartens the steady'
    : null;
}

export function rallyCautions(war: War, rally: Rally): string[] {
  const rallier = war.get(rally.rallier);
  const condition = conditionOf(rallier);
  const { aura, rating } = asLeader(war, rallier);
  const listeners = rally.listeners.map((id) => war.get(id));
  const cautions: string[] = [];
  const unfit = whyCannotLead(war, rallier) ?? (isWorse(condition, 'normal') ? `is ${condition}` : null);
  if (unfit) cautions.push(`${rallier.name} ${unfit}, and cannot rally anyone.`);
  if (rally.kind === 'speech' && war.get(rallier.scene).stage !== 'before') {
    cautions.push('A speech comes before the fighting, which has already begun.');
  }
  const healer = aura && AURAS[aura].ralliesByHealing ? { combatant: rallier, aura, rating } : null;
  if (rally.kind === 'healing' && !healer) cautions.push(`${rallier.name} is not a Healing Commander.`);
  for (const listener of listeners) {
    const unmoved = whyUnmoved(war, rally.kind, listener);
    const leftOut = rally.kind === 'healing' && healer && whyLeftOut(war, healer, listener);
    if (unmoved) cautions.push(`${listener.name} ${unmoved}.`);
    else if (leftOut) cautions.push(`The aura does not reach ${listener.name}. ${leftOut}.`);
  }
  return cautions;
}

/** One roll, which each listener measures against their own DCs. */
export function makeRally(play: Play, rally: Rally): void {
  const { war } = play;
  const rallier = war.get(rally.rallier);
  const deed = { rally: 'rallies the troops', speech: 'gives a speech', healing: 'heals and rallies' }[rally.kind];
  const roll = rollDice(war.dice, `${rallier.name}: rally check`, 1, 20, rallyBonus(war, rally));
  play.say(`${rallier.name} ${deed}.`, { roll, tone: 'event' });
  const { aura, rating } = asLeader(war, rallier);
  for (const id of new Set(rally.listeners)) {
    const moved = hear(play, war.get(id), rollTotal(roll), rally.kind === 'speech');
    const hastens =
      aura && AURAS[aura].ralliedSpeed && !whyLeftOut(war, { combatant: rallier, aura, rating }, war.get(id));
    if (!moved || !hastens) continue;
    war.patch(id, { hastened: true });
    play.say(`${war.get(id).name} moves ${AURAS[aura].ralliedSpeed} feet faster this round (${AURAS[aura].name}).`);
  }
}

function hear(play: Play, listener: Combatant, rolled: number, speech: boolean): boolean {
  const { war } = play;
  const { round } = play.scene;
  const { id, name, condition, fear } = listener;
  const penalty = listenerPenalty(war, listener);
  const total = rolled + penalty;
  const reached = (from: MoraleCondition): { to: MoraleStep; dc: number } | undefined =>
    rallySteps(war, from).find(({ dc }) => total >= dc);
  // Someone gripped only by magic is not thereby heartened for the rest of the battle.
  const morale = condition === 'normal' && fear && !speech ? undefined : reached(condition);
  const magical = fear ? reached(fear.condition) : undefined;
  const stillCrazed = condition === 'crazed' && morale?.to === 'frightened';
  const moved = !!magical || (!!morale && !stillCrazed);

  if (morale && !stillCrazed) setCondition(play, listener, morale.to);
  war.patch(id, {
    lastRally: round,
    heardSpeech: listener.heardSpeech || speech,
    lastFailedRally: morale || magical ? listener.lastFailedRally : round,
    fear: fear && magical ? { ...fear, easedTo: magical.to } : fear,
  });

  const changes = [
    morale &&
      (stillCrazed
        ? 'is still crazed, as only shaken or better ends that'
        : `goes from ${condition} to ${morale.to} (DC ${morale.dc})`),
    magical && `has the magical fear eased to ${magical.to} for this round (DC ${magical.dc})`,
  ].filter((change) => change !== undefined);
  const counted = penalty ? ` It counts as ${plain(total)}, after a recent failure.` : '';
  play.say(`${name} ${changes.join(', and ') || `stays ${conditionOf(listener)}`}.${counted}`, {
    tone: moved ? 'success' : 'failure',
  });
  return moved;
}
