import type { Id } from '../../1-core/values/ids';
import type { Draft } from '../campaign/draft';
import { inWordsOf } from '../campaign/rule-set';
import type { War } from '../campaign/war';
import { passHex } from '../government/land/passing';
import type { Place } from '../realm/records';

/** The place changes hands, and its hex with it. Troops of no polity leave it to nobody. */
export function capturePlace(war: Draft, id: Id<'place'>, taker: Id<'polity'> | null): void {
  const place = war.get(id);
  const { polity } = place;
  war.chronicle('realm', captureInWords(war, place, taker), [polity, taker], 'capture');
  war.patch(id, { polity: taker });
  passHex(war, place, taker);
}

export function captureInWords(war: War, { name, polity }: Place, taker: Id<'polity'> | null): string {
  const from = polity ? ` from ${war.get(polity).name}` : '';
  return `${name} passes${from} to ${taker ? war.get(taker).name : inWordsOf(war, 'troops of no {polity}')}.`;
}
