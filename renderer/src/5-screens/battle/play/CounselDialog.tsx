import type { SideIndex } from '@warledger/shared/2-rules/engine/state';
import { askInDialog } from '../../../2-kit/dialogs';
import type { FieldInHand } from '../../../4-parts/battle/use-battlefield';
import { Counsel } from '../../../4-parts/forecast/Counsel';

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
