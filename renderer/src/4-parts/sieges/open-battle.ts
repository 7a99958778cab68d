import type { Id } from '@warledger/shared/1-core/values/ids';
import { navigate } from '../../1-base/routes/location';
import { closeDialogs } from '../../2-kit/dialogs';

/** Takes what `act` gives for a planned battle, which is null if nothing was done. */
export function turnToBattle(planned: { value: Id<'battle'> } | null): void {
  if (!planned) return;
  closeDialogs();
  navigate(`/battle/${planned.value}`);
}
