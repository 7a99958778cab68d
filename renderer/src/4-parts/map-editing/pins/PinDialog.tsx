import { type Hex, hexName } from '@warledger/shared/1-core/hexes/hex';
import type { Id } from '@warledger/shared/1-core/values/ids';
import { groundOf } from '@warledger/shared/3-war/map/chunks';
import { holderAt } from '@warledger/shared/3-war/map/ground';
import { politiesOf } from '@warledger/shared/3-war/polity/standing';
import type { ReactNode } from 'react';
import { openDialog } from '../../../2-kit/dialogs';
import { useWar } from '../../../3-session/mirror/hooks';
import { ActionForm } from '../../forms/ActionForm';
import { ChoiceField } from '../../forms/choice-fields';
import { TextField } from '../../forms/fields';
import { hiddenIf } from '../../forms/hidden';
import { none, recordOptions } from '../../forms/options';
import { useForm } from '../../forms/use-form';
import { tellOfMarches } from '../act-on-map';

export function openPinAt(hex: Hex): void {
  openDialog({ title: `Pin a place at ${hexName(hex)}` }, <PinDialog hex={hex} />);
}

function PinDialog({ hex }: { hex: Hex }): ReactNode {
  const war = useWar();
  const [ground, polities] = [groundOf(war), politiesOf(war)];
  const holder = ground && polities.find(({ id }) => id === holderAt(ground, hex));
  const unpinned = war.all('place').filter((place) => !place.hex);
  const form = useForm(
    { existing: null as Id<'place'> | null, name: '', polity: holder?.id ?? null },
    { hidden: ({ existing }) => hiddenIf(existing, { name: '', polity: null }) },
  );
  return (
    <ActionForm
      form={form}
      action={form.values.existing ? 'place.pin' : 'place.addAt'}
      input={({ existing, ...fresh }) => (existing ? { place: existing, hex } : { ...fresh, hex })}
      submit="Pin"
      onDone={tellOfMarches}
    >
      {unpinned.length > 0 && (
        <ChoiceField path="existing" label="Place" options={[none('A new place'), ...recordOptions(unpinned)]} />
      )}
      <TextField path="name" label="Name" data-autofocus />
      <ChoiceField path="polity" label="Held by" options={[...recordOptions(polities), none('Nobody')]} />
    </ActionForm>
  );
}
