import { Checkbox, MultiSelect, Textarea } from '@mantine/core';
import { useForm } from '@mantine/form';
import { dateOf } from '@warledger/shared/3-war/calendar/dates';
import type { Entry } from '@warledger/shared/3-war/campaign/chronicle';
import type { ReactNode } from 'react';
import { openDialog } from '../../2-kit/dialogs';
import { NumberInput } from '../../2-kit/NumberInput';
import { useWar } from '../../3-session/mirror/hooks';
import { ActionForm } from '../forms/ActionForm';
import { isNamed, MOST_CHOICES, type Named, subjectChoices } from './subjects';

export function openNewNote(about: Named[] = []): void {
  void openDialog({ title: 'Add a note', size: 'lg' }, <NoteForm about={about} />);
}

export function openNote(note: Entry): void {
  void openDialog({ title: 'Edit the note', size: 'lg' }, <NoteForm note={note} about={note.about.filter(isNamed)} />);
}

function NoteForm({ note, about }: { note?: Entry; about: Named[] }): ReactNode {
  const war = useWar();
  const form = useForm({
    initialValues: {
      text: note?.text ?? '',
      daysAgo: war.day - (note?.day ?? war.day),
      about,
      shared: note?.shared ?? false,
    },
  });
  const { daysAgo } = form.values;
  const possible = Number.isInteger(daysAgo) && daysAgo >= 0 && daysAgo <= war.day;
  return (
    <ActionForm
      form={form}
      action={note ? 'note.edit' : 'note.add'}
      input={(values) => ({ ...values, id: note?.id })}
      submit={note ? 'Save the note' : 'Add the note'}
    >
      <Textarea label="Note" data-autofocus autosize minRows={5} maxRows={12} {...form.getInputProps('text')} />
      <MultiSelect
        label="About"
        description="The note joins the service record of each unit and commander named here."
        data={subjectChoices(war)}
        limit={MOST_CHOICES}
        nothingFoundMessage="Nobody has that name"
        {...form.getInputProps('about')}
      />
      <NumberInput
        label="Days ago"
        w={220}
        description={possible && dateOf(war.settings.calendar, war.day - daysAgo)}
        {...form.getInputProps('daysAgo')}
      />
      <Checkbox label="The players may read it" {...form.getInputProps('shared', { type: 'checkbox' })} />
    </ActionForm>
  );
}
