import type { BattleState } from '@warledger/shared/2-rules/engine/state';
import type { BegunBattle } from '@warledger/shared/3-war/battle/records';
import { stateOf } from '@warledger/shared/3-war/battle/state';
import type { ReactNode } from 'react';
import type { Frame } from '../../../2-kit/dialogs';
import { Gone, openOn } from '../../../4-parts/forms/open-on';

/** Opens a dialog on a battle as it stands. */
export function openOnBattle(
  { id }: BegunBattle,
  frame: Frame,
  content: (battle: BegunBattle, state: BattleState) => ReactNode,
): void {
  openOn(id, frame, (battle, war) =>
    battle.status === 'planned' ? (
      <Gone>The start of this battle was undone.</Gone>
    ) : (
      content(battle, stateOf(war, battle))
    ),
  );
}
