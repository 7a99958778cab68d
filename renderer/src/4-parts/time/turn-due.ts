import type { Id } from '@warledger/shared/1-core/values/ids';
import { turnsAwaited } from '@warledger/shared/3-war/turn/play';
import { currentRoute, navigate } from '../../1-base/routes/location';
import { closeDialogs } from '../../2-kit/dialogs';
import { useSession } from '../../3-session/mirror/session';

/** Where the GM was when the clock led them to a turn. */
let cameFrom: string | null = null;

export function routeOfTurn(polity: Id<'polity'>): string {
  return `/polity/${polity}/turn`;
}

/** Leads to the turn that time waits for, if there is one. */
export function goToTurnDue(): void {
  const [turn] = turnsAwaited(useSession.getState().war);
  if (!turn) return;
  closeDialogs();
  cameFrom = currentRoute();
  navigate(routeOfTurn(turn.polity));
}

/** Once a turn is closed. Gives whether the clock had led there, and so should be taken up again. */
export function returnFromTurn(): boolean {
  if (cameFrom === null) return false;
  navigate(cameFrom);
  cameFrom = null;
  return true;
}
