import { natureOf } from '../../2-rules/catalogue/nature';
import { SIDES } from '../battle/naming';
import type { AftermathChoice } from './choices';
import type { Ending, Participant } from './ending';
import { fateOfPlace } from './place-fate';
import type { UnitReckoning } from './reckoning';

/**
 * By each sick unit's number, the name of the friend that offers to cure it. Each healer cures one, the sickest first,
 * and a cure that the GM unticks passes to the next.
 */
export function healersOf(
  { participants }: Ending,
  choices: ReadonlyMap<number, AftermathChoice>,
): Map<number, string> {
  const offers = new Map<number, string>();
  const isSick = ({ force, enlisted, outcome }: Participant): boolean =>
    enlisted !== null &&
    (enlisted.disease?.cured === false || (outcome.infected && choices.get(force)?.ticks?.disease !== false));
  const penaltyOf = ({ enlisted }: Participant): number => enlisted?.disease?.penalty ?? 0;
  for (const side of SIDES) {
    const living = participants.filter(
      (each) => each.troops.side === side && fateOfPlace(each, choices) !== 'destroyed',
    );
    const sick = living.filter(isSick).sort((a, b) => penaltyOf(b) - penaltyOf(a));
    const healers = sick.length > 0 ? living.filter(({ troops }) => natureOf(troops).is.merciful) : [];
    for (const { force } of sick) {
      const [healer] = healers;
      if (!healer) break;
      offers.set(force, healer.troops.name);
      if (choices.get(force)?.ticks?.mercy !== false) healers.shift();
    }
  }
  return offers;
}

/** A penalty that it already had wears off by the day, as after any cure. */
export function acceptMercy({ war, list, unit: id, healer }: UnitReckoning): void {
  const { disease } = war.get(id);
  if (healer && disease && list.offer('mercy', `Cured of its disease by the Mercy of ${healer}.`)) {
    war.patch(id, { disease: disease.penalty > 0 ? { ...disease, cured: true } : null });
  }
}
