import { type Hex, readHex } from '@warledger/shared/1-core/hexes/hex';
import type { Id } from '@warledger/shared/1-core/values/ids';
import { isKind } from '@warledger/shared/3-war/campaign/records';
import type { War } from '@warledger/shared/3-war/campaign/war';
import { hexOfSpot } from '@warledger/shared/3-war/realm/spots';
import { create } from 'zustand';
import { useSession } from '../../3-session/mirror/session';
import { useToolState } from '../../4-parts/map-tools/tool-state';
import { type Chosen, currentSelection, select } from './selection';

interface WantedHex {
  hex: Hex;
  /** Otherwise the map pans only as far as it must. */
  centred: boolean;
}

/** What the board is to bring into view, once it knows how much of it the side panel covers. */
export const useWantedHex = create<{ wanted: WantedHex | null }>(() => ({ wanted: null }));

export function lookAt(hex: Hex, { centred = true } = {}): void {
  useToolState.setState({ pointed: hex });
  useWantedHex.setState({ wanted: { hex, centred } });
}

/** Selects something, and centres the map on it if it is there. */
export function show(chosen: Chosen): void {
  select(chosen);
  const hex = hexOfSpot(useSession.getState().war, currentSelection().spot);
  if (hex) lookAt(hex);
}

/** What the last part of an address stands for: a hex's name, or the id of a place, a unit or a march. */
export function chosenBy(war: War, key: string): Chosen | null {
  const hex = readHex(key);
  if (hex) return { spot: hex, units: [] };
  const record = war.find(key as Id<'place' | 'unit' | 'march'>);
  if (!record) return null;
  if (isKind(record, 'place')) return { spot: record.id, units: [] };
  if (isKind(record, 'unit')) return { spot: null, units: [record.id] };
  return isKind(record, 'march') ? { spot: null, units: record.units } : null;
}
