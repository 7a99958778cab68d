import type { Hex } from '@warledger/shared/1-core/hexes/hex';
import type { Ground } from '@warledger/shared/3-war/map/ground';
import { create } from 'zustand';
import { useSession } from '../../3-session/mirror/session';

interface ToolState {
  /** The id of the tool in hand, or null for the one that selects and marches. */
  tool: string | null;
  /** The hex under the mouse or the keyboard's cursor, whichever moved last. */
  pointed: Hex | null;
  /** Ground that is not stored yet, such as a stroke under way. It is drawn in place of the campaign's. */
  sketch: Ground | null;
}

/** What the Map screen and its tools share. */
export const useToolState = create<ToolState>(() => ({ tool: null, pointed: null, sketch: null }));

useSession.subscribe(({ war }, before) => {
  if (war.campaign !== before.war.campaign) useToolState.setState({ pointed: null });
});

export function takeUp(tool: string | null): void {
  useToolState.setState({ tool });
}
