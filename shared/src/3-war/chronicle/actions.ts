import { z } from 'zod';
import { counted } from '../../1-core/text/format';
import { dayField, noteField } from '../../1-core/values/fields';
import { type Id, idOf, kindOf } from '../../1-core/values/ids';
import { refuse } from '../../1-core/values/result';
import { unitIndexSchema } from '../../2-rules/model/fighter-state';
import { action } from '../campaign/action';
import { type ChronicleEntry, noteSubjectSchema } from '../campaign/chronicle';
import type { Draft } from '../campaign/draft';
import type { Kind } from '../campaign/records';
import { inWordsOf } from '../campaign/rule-set';
import { REVEALS } from '../forces/unit-records';
import { keepPlace } from '../realm/place-actions';

const noteSchema = z.object({
  text: noteField.trim().min(1, 'Write the note first'),
  daysAgo: dayField.default(0),
  about: z.array(noteSubjectSchema).max(100, 'A note can name up to 100').default([]),
  shared: z.boolean().default(false),
});

export const chronicleActions = {
  'note.add': action(noteSchema, (war, note) => {
    keepPlacesOf(war, note);
    return { label: 'Add a note', value: war.add('entry', fieldsOf(war, note)).id };
  }),

  'note.edit': action(noteSchema.extend({ id: idOf('entry'), daysAgo: dayField }), (war, { id, ...note }) => {
    keepPlacesOf(war, note);
    war.put({ id: noteOf(war, id).id, ...fieldsOf(war, note) });
    return 'Edit a note';
  }),

  'note.delete': action(z.object({ id: idOf('entry') }), (war, { id }) => {
    war.remove(noteOf(war, id).id);
    return 'Delete a note';
  }),

  /** A throwaway has no unit of its own, so what the players know of it is kept in its report. */
  'report.reveal': action(
    z.object({
      report: idOf('report'),
      forces: z.array(unitIndexSchema).min(1).max(10_000),
      revealed: z.enum(REVEALS),
    }),
    (war, { report, forces: chosen, revealed }) => {
      const { name, forces } = war.get(report);
      for (const index of chosen) {
        const { unit } = forces[index] ?? refuse(inWordsOf(war, 'That {unit} was not in this battle'));
        if (unit) war.patch(unit, { revealed });
      }
      war.patch(report, {
        forces: forces.map((force, index) => (chosen.includes(index) ? { ...force, revealed } : force)),
      });
      return `Mark ${counted(chosen.length, inWordsOf(war, '{unit}'))} as ${revealed} in ${name}`;
    },
  ),
};

function fieldsOf(
  war: Draft,
  { text, daysAgo, about, shared }: z.output<typeof noteSchema>,
): Omit<ChronicleEntry, 'id'> {
  if (daysAgo > war.day) refuse(`The war is only ${counted(war.day, 'day')} old`, 'daysAgo');
  const subjects = [...new Set(about)];
  for (const id of subjects) if (kindOf(id) !== 'hex') war.get(id as Id<Kind>);
  return { day: war.day - daysAgo, topic: 'note', text, about: subjects, ...(shared && { shared }) };
}

function noteOf(war: Draft, id: Id<'entry'>): ChronicleEntry {
  const entry = war.get(id);
  return entry.topic === 'note' ? entry : refuse('Only a note can be changed. Undo takes back what happened in play');
}

function keepPlacesOf(war: Draft, { about }: z.infer<typeof noteSchema>): void {
  for (const { id } of war.all('place')) if (about.includes(id)) keepPlace(war, id);
}
