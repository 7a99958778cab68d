import { Textarea } from '@mantine/core';
import { dateOf } from '@warledger/shared/3-war/calendar/dates';
import type { ChronicleEntry, NoteSubject } from '@warledger/shared/3-war/campaign/chronicle';
import type { ReactNode } from 'react';
import { openDialog } from '../../2-kit/dialogs';
import { useIndexed } from '../../3-session/index/live-index';
import { useWar } from '../../3-session/mirror/hooks';
import { ActionForm } from '../forms/ActionForm';
import { ChoicesField } from '../forms/choice-fields';
import { FormField, NumberField, TickField } from '../forms/fields';
import { useForm } from '../forms/use-form';
import { MOST_CHOICES, noteSubjectsOf, subjectOptions } from './subjects';

export function openNewNote(about: NoteSubject[] = []): void {
  void openDialog({ title: 'Add a note', size: 'lg' }, <NoteForm about={about} />);
}

export function openNote(note: ChronicleEntry): void {
  void openDialog({ title: 'Edit the note', size: 'lg' }, <EditNoteForm opened={note} />);
}

function EditNoteForm({ opened }: { opened: ChronicleEntry }): ReactNode {
  const note = useIndexed('entry', (index) => index.find('entry', [opened.id]), [opened.id])?.[0] ?? opened;
  return <NoteForm note={note} about={noteSubjectsOf(useWar(), note)} />;
}

function NoteForm({ note, about }: { note?: ChronicleEntry; about: NoteSubject[] }): ReactNode {
  const war = useWar();
  const form = useForm(
    {
      text: note?.text ?? '',
      daysAgo: war.day - (note?.day ?? war.day),
      about,
      shared: note?.shared ?? false,
    },
    { editing: Boolean(note) },
  );
  const { daysAgo } = form.values;
  const possible = Number.isInteger(daysAgo) && daysAgo >= 0 && daysAgo <= war.day;
  return (
    <ActionForm
      form={form}
      action={note ? 'note.edit' : 'note.add'}
      input={(values) => ({ ...values, id: note?.id })}
      submit={note ? 'Save the note' : 'Add the note'}
    >
      <FormField as={Textarea} path="text" label="Note" data-autofocus autosize minRows={5} maxRows={12} />
      <ChoicesField
        path="about"
        label="About"
        description="The note is shown wherever one of these is."
        options={subjectOptions(war, about)}
        limit={MOST_CHOICES}
        nothingFoundMessage="Nothing has that name"
      />
      <NumberField
        path="daysAgo"
        label="Days ago"
        w={220}
        description={possible && dateOf(war.settings.calendar, war.day - daysAgo)}
      />
      <TickField path="shared" label="The players may read it" />
    </ActionForm>
  );
}
