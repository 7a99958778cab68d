import type { z } from 'zod';
import { listed, plain } from '../../../1-core/text/format';
import type { Id } from '../../../1-core/values/ids';
import type { ItemGrade } from '../../../2-rules/catalogue/building-effects';
import type { Draft } from '../../campaign/draft';
import { slotSchema } from '../records';
import { patchSettlement, settlementAt, type Town } from './holdings';
import { type Slot, slotsOf } from './town-sheet';

/** A find's has no building. */
export const slotAddressSchema = slotSchema.extend({ building: slotSchema.shape.building.nullable() });
export type SlotAddress = z.infer<typeof slotAddressSchema>;

export function addressOf({ building, grade, number }: Slot): SlotAddress {
  return { building: building?.id ?? null, grade, number };
}

export function isSameSlot(one: SlotAddress, other: SlotAddress): boolean {
  return one.building === other.building && one.grade === other.grade && one.number === other.number;
}

/** Such as "Shrine, minor". */
export function slotName({ building, grade }: Slot): string {
  return `${building?.name ?? 'Find'}, ${grade}`;
}

/** Such as "minor item at the Shrine". */
export function itemInWords({ building, grade }: Slot, count = 1): string {
  return `${grade} ${count === 1 ? 'item' : 'items'}${building ? ` at the ${building.name}` : ''}`;
}

/** Such as "2 new minor items and a new medium item at the Temple". */
export function newItemsInWords(slots: readonly Slot[]): string {
  const kinds = new Map(slots.map((slot) => [itemInWords(slot), slot]));
  return listed(
    [...kinds].map(([words, slot]) => {
      const count = slots.filter((each) => itemInWords(each) === words).length;
      return `${count === 1 ? 'a' : plain(count)} new ${itemInWords(slot, count)}`;
    }),
  );
}

/** Those of its buildings, which chance fills. */
export function openSlots(town: Town): Slot[] {
  return slotsOf(town).filter(({ building, item }) => building && item === null);
}

/** Upkeep fills these without a roll. */
export function openFinds(town: Town): Slot[] {
  return slotsOf(town).filter(({ building, item }) => !building && item === null);
}

/** Null empties the slot, and a find's goes with its item. */
export function setItem(war: Draft, place: Id<'place'>, slot: SlotAddress, text: string | null): void {
  const { items, finds = [] } = settlementAt(war, place);
  const { building, grade, number } = slot;
  const written = text === null ? [] : [{ grade, number, text }];
  if (building === null) {
    const others = finds.filter((find) => !isSameSlot({ ...find, building }, slot));
    patchSettlement(war, place, { finds: [...others, ...written] });
  } else {
    const others = items.filter((item) => !isSameSlot(item, slot));
    patchSettlement(war, place, { items: [...others, ...written.map((item) => ({ building, ...item }))] });
  }
}

export function addFind(war: Draft, place: Id<'place'>, grade: ItemGrade): void {
  const { finds = [] } = settlementAt(war, place);
  const number = Math.max(0, ...finds.map((find) => find.number)) + 1;
  patchSettlement(war, place, { finds: [...finds, { grade, number, text: null }] });
}

/** Takes away what has not been bought. Gives a sentence for each item. */
export function endFinds(war: Draft, { place, settlement: { finds = [] } }: Town): string[] {
  if (finds.length > 0) patchSettlement(war, place.id, { finds: [] });
  return finds.map(({ grade }) => `A ${grade} item at ${place.name} is no longer for sale.`);
}
