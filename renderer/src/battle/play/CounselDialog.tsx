import type { SideIndex } from '@warledger/shared/engine/state';
import { Counsel } from '../../forecast/Counsel';
import { askInDialog } from '../../kit/dialogs';
import type { FieldInHand } from './use-field';

export function openCounsel({ state, plan, order }: FieldInHand, side: SideIndex, unit?: number): void {
  askInDialog<void>({ title: `Counsel for ${state.setup.sides[side].name}`, size: 800 }, (close) => (
    <Counsel
      state={state}
      plan={plan}
      side={side}
      unit={unit}
      onAdopt={(advice) => {
        order(...advice);
        close();
      }}
    />
  ));
}
