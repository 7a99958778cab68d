import type { BegunBattle } from '@warledger/shared/3-war/battle/records';
import type { InputOf } from '@warledger/shared/6-app/registry/actions';
import { act } from '../../../3-session/mirror/act';

export function giveRuling(battle: BegunBattle, ruling: InputOf<'battle.intervene'>['ruling']): Promise<unknown> {
  return act('battle.intervene', { battle: battle.id, ruling });
}
