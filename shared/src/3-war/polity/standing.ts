import type { Id } from '../../1-core/values/ids';
import { refuse } from '../../1-core/values/result';
import { inWordsOf } from '../campaign/rule-set';
import type { War } from '../campaign/war';
import type { Polity } from './records';

/** Those still in the war. History also names the retired. */
export function politiesOf(war: War): Polity[] {
  return war.all('polity').filter(({ retired }) => !retired);
}

/** Whatever gives a polity something, or takes something from it, asks this first. */
export function requireInWar(war: War, id: Id<'polity'> | null, field?: string): void {
  const polity = id && war.get(id);
  if (polity?.retired)
    refuse(inWordsOf(war, `${polity.name} is out of the war. Recall it on the {Polities} screen first.`), field);
}

export function isPlayers(war: War, id: Id<'polity'> | null | undefined): boolean {
  return war.all('polity').some((polity) => polity.players && polity.id === id);
}
