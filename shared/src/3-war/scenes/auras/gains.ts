import type { Term } from '../../../1-core/figures/figure';
import type { War } from '../../campaign/war';
import { conditionOf } from '../morale/combatant';
import { isWorse } from '../morale/conditions';
import type { Combatant } from '../morale/records';
import type { AuraStat, Bonus, Circumstance } from './aura';
import { AURAS } from './auras';
import { aurasOver } from './reach';

/** One morale bonus on one number. */
export interface AuraGain extends Omit<Bonus, 'on'> {
  stat: AuraStat;
  source: string;
  /** Why it does not count. */
  cancelled?: string;
}

function worth({ amount }: AuraGain): number {
  return amount === '1d6' ? 3.5 : amount;
}

/** Every morale bonus that reaches a creature, best first. */
function offeredTo(war: War, ally: Combatant): AuraGain[] {
  const gains: AuraGain[] = aurasOver(war, ally).flatMap(({ aura, combatant }) =>
    (AURAS[aura].bonuses ?? []).flatMap(({ on, ...bonus }) =>
      on.map((stat) => ({ ...bonus, stat, source: `${AURAS[aura].name} (${combatant.name})` })),
    ),
  );
  const orderly = AURAS['orderly-commander'].ralliedSpeed ?? 0;
  if (conditionOf(ally) === 'heartened') gains.push({ stat: 'morale checks', amount: 1, source: 'Heartened' });
  if (ally.hastened) gains.push({ stat: 'speed', amount: orderly, source: 'Rallied by an Orderly Commander' });
  return gains.sort((a, b) => worth(b) - worth(a) || Number(!!a.when) - Number(!!b.when));
}

function outdone(gain: AuraGain, better: AuraGain | undefined): AuraGain {
  return better ? { ...gain, cancelled: `does not stack with ${better.source}` } : gain;
}

/** What a creature has in general. A bonus with a circumstance replaces, when that holds, any lesser one. */
export function gainsOf(war: War, ally: Combatant): AuraGain[] {
  return offeredTo(war, ally).map((gain, place, gains) => {
    const covers = ({ stat, when }: AuraGain): boolean => stat === gain.stat && (!when || when === gain.when);
    return outdone(gain, gains.slice(0, place).find(covers));
  });
}

/** The bonuses on one roll, in which only the first counts. */
export function gainsOn(war: War, ally: Combatant, stat: AuraStat, holding: readonly Circumstance[] = []): AuraGain[] {
  const gains = offeredTo(war, ally).filter(
    (gain) => gain.stat === stat && (!gain.when || holding.includes(gain.when)),
  );
  return gains.map((gain, place) => outdone(gain, place > 0 ? gains[0] : undefined));
}

export function gainTerms(gains: AuraGain[]): Term[] {
  return gains.flatMap(({ source, amount, cancelled }) =>
    amount === '1d6' ? [] : [{ label: source, amount, ...(cancelled && { cancelled }) }],
  );
}

/** Fear's penalty on attacks, saves and checks. */
export function fearTerms(combatant: Combatant | undefined): Term[] {
  const condition = combatant ? conditionOf(combatant) : 'normal';
  return isWorse(condition, 'normal') ? [{ label: `Is ${condition}`, amount: -2 }] : [];
}

/** All that morale and auras add to an attack roll or a save. Untracked creatures have neither. */
export function moraleAndAuraTerms(
  war: War,
  combatant: Combatant | undefined,
  stat: AuraStat,
  holding: readonly Circumstance[] = [],
): Term[] {
  return combatant ? [...gainTerms(gainsOn(war, combatant, stat, holding)), ...fearTerms(combatant)] : [];
}
