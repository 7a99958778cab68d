import { NativeSelect, TextInput } from '@mantine/core';
import { useForm } from '@mantine/form';
import type { Id } from '@warledger/shared/campaign/ids';
import type { Place } from '@warledger/shared/realm/records';
import type { ReactNode } from 'react';
import { optionsOf } from '../army/choices';
import { ActionForm } from '../kit/ActionForm';
import { openDialog } from '../kit/dialogs';
import { politiesToOffer } from '../polity/choices';
import { useWar } from '../session/hooks';

export function openNewPlace(polity: Id<'polity'> | null = null): void {
  openDialog({ title: polity ? 'New settlement' : 'New place' }, <PlaceDialog polity={polity} />);
}

export function openEditPlace(place: Place): void {
  openDialog({ title: `Edit ${place.name}` }, <PlaceDialog place={place} polity={place.polity} />);
}

function PlaceDialog({ place, polity }: { place?: Place; polity: Id<'polity'> | null }): ReactNode {
  const polities = politiesToOffer(useWar(), [polity]);
  const form = useForm({ initialValues: { name: place?.name ?? '', polity: polity ?? ('' as const) } });
  return (
    <ActionForm
      form={form}
      action={place ? 'place.edit' : 'place.add'}
      input={(values) => ({ place: place?.id, name: values.name, polity: values.polity || null })}
      submit={place ? 'Save' : 'Add'}
    >
      <TextInput label="Name" data-autofocus {...form.getInputProps('name')} />
      <NativeSelect
        label="Held by"
        description="Its buildings unlock resources for the polity that holds it"
        data={optionsOf(polities, 'Nobody')}
        {...form.getInputProps('polity')}
      />
    </ActionForm>
  );
}
