import type { Hex } from '@warledger/shared/1-core/hexes/hex';
import { type Id, kindOf } from '@warledger/shared/1-core/values/ids';
import { create } from 'zustand';
import { act } from '../../../3-session/mirror/act';
import { takeUp } from '../../map-tools/tool-state';
import { actOnMap } from '../act-on-map';

export type Pinnable = Id<'place'> | Id<'unit'>;

export const PIN_TOOL_ID = 'pin';

/** What the next click on the map puts down: one place, or any number of units. */
export const useHeld = create<{ held: readonly Pinnable[] }>(() => ({ held: [] }));

export function hold(...held: Pinnable[]): void {
  useHeld.setState({ held });
}

export function startPinning(place: Id<'place'>): void {
  takeUp(PIN_TOOL_ID);
  hold(place);
}

/** Units gather in the hand, and a place is held alone. */
export function toggleHeld(id: Pinnable): void {
  const { held } = useHeld.getState();
  if (held.includes(id)) hold(...held.filter((each) => each !== id));
  else hold(...(isUnit(id) ? held.filter(isUnit) : []), id);
}

/** Null if it was not done. */
export async function putAt(things: readonly Pinnable[], hex: Hex): Promise<unknown> {
  const place = things.find((id): id is Id<'place'> => !isUnit(id));
  const done = await (place
    ? actOnMap('place.pin', { place, hex })
    : act('unit.set', { units: things.filter(isUnit), place: hex }));
  if (done) hold();
  return done;
}

function isUnit(id: Pinnable): id is Id<'unit'> {
  return kindOf(id) === 'unit';
}
