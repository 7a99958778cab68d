import { NativeSelect, TextInput } from '@mantine/core';
import { useForm } from '@mantine/form';
import type { Id } from '@warledger/shared/1-core/values/ids';
import type { Place } from '@warledger/shared/3-war/realm/records';
import type { ReactNode } from 'react';
import { openDialog } from '../../2-kit/dialogs';
import { useWar } from '../../3-session/mirror/hooks';
import { ActionForm } from '../forms/ActionForm';
import { optionsOf } from '../forms/choices';
import { politiesToOffer } from '../polity/choices';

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
