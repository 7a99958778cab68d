import type { Id } from '../../../1-core/values/ids';
import { refuse } from '../../../1-core/values/result';
import { inWordsOf } from '../../campaign/rule-set';
import type { War } from '../../campaign/war';
import type { Place } from '../../realm/records';
import { requireSheet, type Sheet } from '../sheet';

export function holderSheet(war: War, place: Place): Sheet {
  return requireSheet(war, holdingPolity(war, place));
}

export function holdingPolity(war: War, { name, polity }: Place): Id<'polity'> {
  return polity ?? refuse(inWordsOf(war, `No {polity} holds ${name}`), 'place');
}
