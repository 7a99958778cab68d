import type { EntryId } from '../../1-core/values/entry-ids';
import type { Leader } from '../model/leader';
import type { Troops } from '../model/troops';
import type { CustomRule } from './custom-rule';
import { abilityAbout } from './picks';

interface Referrer extends Pick<Troops, 'abilities'> {
  leader?: Pick<Leader, 'boons'>;
  exempt?: readonly EntryId[];
}

/** Those of the GM's own rules that these units hold, or are immune to or exempt from. */
export function rulesReferredTo(custom: readonly CustomRule[], units: readonly Referrer[]): CustomRule[] {
  const ids = new Set(
    units.flatMap(({ abilities, leader, exempt = [] }) => [
      ...abilities.flatMap((pick) => [pick.key, abilityAbout(pick)]),
      ...(leader?.boons ?? []),
      ...exempt,
    ]),
  );
  return custom.filter(({ id }) => ids.has(id));
}
