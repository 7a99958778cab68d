import type { BegunBattle } from '@warledger/shared/battle/records';
import type { InputOf } from '@warledger/shared/campaign/actions';
import { act } from '../../session/act';

export function rule(battle: BegunBattle, ruling: InputOf<'battle.intervene'>['ruling']): Promise<unknown> {
  return act('battle.intervene', { battle: battle.id, ruling });
}
