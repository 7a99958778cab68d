import { counted, listed, plain } from '@warledger/shared/1-core/text/format';
import type { Id } from '@warledger/shared/1-core/values/ids';
import { ITEM_GRADES } from '@warledger/shared/2-rules/catalogue/building-effects';
import { addressOf, slotName } from '@warledger/shared/3-war/government/settlements/items';
import type { Slot, TownSheet } from '@warledger/shared/3-war/government/settlements/town-sheet';
import type { Place } from '@warledger/shared/3-war/realm/records';
import type { ReactNode } from 'react';
import { openDialog } from '../../../2-kit/dialogs';
import { MoreMenu } from '../../../2-kit/MoreMenu';
import { act } from '../../../3-session/mirror/act';
import { ActionForm } from '../../forms/ActionForm';
import { NumberField, TextField, TickField } from '../../forms/fields';
import { useForm } from '../../forms/use-form';
import classes from '../holdings.module.css';
import { OrderForm } from '../OrderForm';
import { openOnTown } from '../open-governed';

interface Props {
  place: Place;
  slot: Slot;
}

/** The filled slots, and a menu of the open ones, since a city has dozens. */
export function ItemSlots({ town: { place, slots } }: { town: TownSheet }): ReactNode {
  if (slots.length === 0) return null;
  const open = slots.filter(({ item }) => item === null);
  const oneOfEach = new Map(open.toReversed().map((slot) => [slotName(slot), slot]));
  return (
    <>
      <h3 className={`caption ${classes.heading}`}>Magic items</h3>
      <ul className={classes.rows}>
        {slots
          .filter(({ item }) => item !== null)
          .map((slot) => (
            <FilledSlot key={`${slotName(slot)} ${slot.number}`} place={place} slot={slot} />
          ))}
        {open.length > 0 && (
          <li>
            <b>{counted(open.length, 'open slot')}</b>
            <span className={classes.aside}>
              {listed(
                ITEM_GRADES.flatMap((grade) => {
                  const count = open.filter((slot) => slot.grade === grade).length;
                  return count > 0 ? `${plain(count)} ${grade}` : [];
                }),
              )}
            </span>
            <MoreMenu
              name="the open slots"
              entries={[...oneOfEach]
                .reverse()
                .map(([name, slot]) => [`Fill: ${name}…`, () => openItem({ place, slot })])}
            />
          </li>
        )}
      </ul>
    </>
  );
}

function FilledSlot({ place, slot }: Props): ReactNode {
  const input = { place: place.id, slot: addressOf(slot) };
  return (
    <li>
      <b>{slotName(slot)}</b>
      <span className={classes.aside}>{slot.item || <em>Filled, and still to be written in</em>}</span>
      <MoreMenu
        name={`slot ${slot.number} of ${slotName(slot)}`}
        entries={[
          ['Write what it is…', () => openItem({ place, slot })],
          ['A character buys it', () => act('settlement.setItem', { ...input, text: null })],
          ['Buy it with BP…', () => openItemPurchase({ place, slot })],
          ['Seek a buyer, on an Economy check', () => act('settlement.sellOffItem', input)],
        ]}
      />
    </li>
  );
}

function openItem(props: Props): void {
  openDialog({ title: slotName(props.slot) }, <Item {...props} />);
}

function Item({ place, slot }: Props): ReactNode {
  const form = useForm({ place: place.id, slot: addressOf(slot), text: slot.item ?? '' });
  return (
    <ActionForm form={form} action="settlement.setItem" input={(values) => values} submit="Save">
      <TextField path="text" label="Item" description={slot.building?.effects.itemKinds} data-autofocus />
    </ActionForm>
  );
}

function openItemPurchase(props: Props): void {
  openOnTown(props.place, { title: 'Buy the item with BP', size: 480 }, (_, polity) => (
    <ItemPurchase {...props} polity={polity} />
  ));
}

function ItemPurchase({ place, slot, polity }: Props & { polity: Id<'polity'> }): ReactNode {
  const form = useForm({ place: place.id, slot: addressOf(slot), gp: 2000, personal: false });
  return (
    <OrderForm polity={polity} form={form} action="settlement.buyItem" input={(values) => values} verb="Buy it">
      <NumberField path="gp" label="Price in gp" data-autofocus />
      <TickField path="personal" label="It is for a leader’s own use, which adds Unrest" />
    </OrderForm>
  );
}
