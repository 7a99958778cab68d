import type { Hex } from '@warledger/shared/1-core/hexes/hex';
import { create } from 'zustand';

interface Desk {
  /** The id of the tool in hand, or null for the one that selects and marches. */
  tool: string | null;
  /** The hex under the mouse or the keyboard's cursor, whichever moved last. */
  pointed: Hex | null;
}

/** What the Map screen and its tools share. */
export const useMapDesk = create<Desk>(() => ({ tool: null, pointed: null }));

export function takeUp(tool: string | null): void {
  useMapDesk.setState({ tool });
}
