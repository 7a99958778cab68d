import type { z } from 'zod';
import type { Id } from '../../../1-core/values/ids';
import type { Draft } from '../../campaign/draft';
import type { slotSchema } from '../records';
import { patchSettlement, settlementAt } from './holdings';
import type { Slot } from './town-sheet';

export type SlotAddress = z.infer<typeof slotSchema>;

export function addressOf({ building, grade, number }: Slot): SlotAddress {
  return { building: building.id, grade, number };
}

export function isSameSlot(one: SlotAddress, other: SlotAddress): boolean {
  return one.building === other.building && one.grade === other.grade && one.number === other.number;
}

/** Null empties the slot. */
export function setItem(war: Draft, place: Id<'place'>, slot: SlotAddress, text: string | null): void {
  const others = settlementAt(war, place).items.filter((item) => !isSameSlot(item, slot));
  patchSettlement(war, place, { items: text === null ? others : [...others, { ...slot, text }] });
}

/** Leaves each for the GM to write in. */
export function fillSlots(war: Draft, place: Id<'place'>, open: readonly SlotAddress[]): void {
  patchSettlement(war, place, {
    items: [...settlementAt(war, place).items, ...open.map((slot) => ({ ...slot, text: '' }))],
  });
}
