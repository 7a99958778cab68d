import type { Id } from '@warledger/shared/1-core/values/ids';
import type { Place } from '@warledger/shared/3-war/realm/records';
import type { ReactNode } from 'react';
import { openDialog } from '../../2-kit/dialogs';
import { useWar } from '../../3-session/mirror/hooks';
import { say } from '../../3-session/mirror/words';
import { ActionForm } from '../forms/ActionForm';
import { ChoiceField } from '../forms/choice-fields';
import { TextField } from '../forms/fields';
import { openOn } from '../forms/open-on';
import { none, politiesToOffer, recordOptions } from '../forms/options';
import { useForm } from '../forms/use-form';

export function openNewPlace(polity: Id<'polity'> | null = null): void {
  openDialog({ title: polity ? 'New settlement' : 'New place' }, <PlaceDialog polity={polity} />);
}

export function openEditPlace({ id, name }: Place): void {
  openOn(id, { title: `Edit ${name}` }, (place) => <PlaceDialog place={place} polity={place.polity} />);
}

function PlaceDialog({ place, polity }: { place?: Place; polity: Id<'polity'> | null }): ReactNode {
  const polities = politiesToOffer(useWar(), [polity]);
  const form = useForm({ name: place?.name ?? '', polity }, { editing: true });
  return (
    <ActionForm
      form={form}
      action={place ? 'place.edit' : 'place.add'}
      input={(values) => ({ ...values, place: place?.id })}
      submit={place ? 'Save' : 'Add'}
    >
      <TextField path="name" label="Name" data-autofocus />
      <ChoiceField
        path="polity"
        label="Held by"
        description={say('Its buildings unlock resources for the {polity} that holds it')}
        options={[...recordOptions(polities), none('Nobody')]}
      />
    </ActionForm>
  );
}
