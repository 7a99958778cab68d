import { Group, Text, Textarea } from '@mantine/core';
import { asSentence } from '@warledger/shared/1-core/text/sentences';
import type { Id } from '@warledger/shared/1-core/values/ids';
import type { AgendaEntry } from '@warledger/shared/3-war/agenda/records';
import { DEED_NAMES } from '@warledger/shared/3-war/agenda/wording';
import { dateOf } from '@warledger/shared/3-war/calendar/dates';
import type { War } from '@warledger/shared/3-war/campaign/war';
import { mapOf } from '@warledger/shared/3-war/map/records';
import { type ForeseenEntry, foreseeAgenda } from '@warledger/shared/4-time/outlook/plans';
import type { InputOf } from '@warledger/shared/6-app/registry/actions';
import { type ReactNode, useMemo } from 'react';
import { openDialog } from '../../2-kit/dialogs';
import { usePreview, useWar } from '../../3-session/mirror/hooks';
import { say } from '../../3-session/mirror/words';
import { ActionForm } from '../forms/ActionForm';
import { ChoiceField } from '../forms/choice-fields';
import { DateField } from '../forms/DateField';
import { Forewarning } from '../forms/Forewarning';
import { FormField, TickField } from '../forms/fields';
import { openOn } from '../forms/open-on';
import { labelledOptions } from '../forms/options';
import { useForm } from '../forms/use-form';
import { DeedFields } from './DeedFields';
import { blankValues, entryInput, valuesOf } from './entry-values';

const WIDTH = 680;

export function openNewEntry(): void {
  openDialog({ title: 'Add to the agenda', size: WIDTH }, <EntryForm />);
}

export function openEntry(id: Id<'agendaEntry'>): void {
  openOn(id, { title: 'Change an entry', size: WIDTH }, (entry) => <EntryForm entry={entry} />);
}

/** What is foreseen of an entry beyond its title, if anything is. */
export function prospectInWords(war: War, { why, arrival }: ForeseenEntry): string | null {
  if (why) return `It would wait. ${why}`;
  if (!arrival) return null;
  return asSentence(arrival.day === null ? arrival.why : `Arrives on ${dateOf(war.settings.calendar, arrival.day)}`);
}

function EntryForm({ entry }: { entry?: AgendaEntry }): ReactNode {
  const war = useWar();
  const form = useForm(entry ? valuesOf(war, entry) : blankValues(war), { editing: entry !== undefined });
  const { kind, day } = form.values;
  const input = entryInput(war, form.values, entry?.id);
  const kinds = labelledOptions(DEED_NAMES)
    .filter(({ value }) => value !== 'revealLand' || value === kind || mapOf(war))
    .map(({ value, label }) => ({ value, label: say(label) }));
  const isReminder = kind === 'reminder';
  const atOnce = !isReminder && (day === war.day || (day < war.day && day === entry?.day));
  return (
    <ActionForm
      form={form}
      action="agenda.save"
      input={() => input}
      footer={!isReminder && <Foresight input={input} />}
      submit={atOnce ? 'Do it now' : entry ? 'Save' : 'Add the entry'}
    >
      <Group align="start" gap="xs" wrap="nowrap">
        <ChoiceField path="kind" label="What happens" options={kinds} w={230} flex="none" />
        <DateField path="day" label="Day" />
      </Group>
      <DeedFields form={form} />
      <FormField
        as={Textarea}
        path="note"
        size="xs"
        label={isReminder ? 'Remind me of' : 'Your note'}
        placeholder={isReminder ? undefined : 'Optional'}
        autosize
        minRows={isReminder ? 3 : 1}
        maxRows={6}
        data-autofocus={isReminder || undefined}
      />
      <TickField path="stops" label="Stop the clock on that day" />
    </ActionForm>
  );
}

function Foresight({ input }: { input: InputOf<'agenda.save'> }): ReactNode {
  const preview = usePreview('agenda.save', input);
  const foreseen = useMemo(() => {
    if (!preview.ok) return undefined;
    const { after, value } = preview.value;
    return foreseeAgenda(after, after.find(value)?.day ?? 0).find(({ entry }) => entry.id === value);
  }, [preview]);
  if (!preview.ok) return <Forewarning preview={preview} />;
  const words = foreseen
    ? (prospectInWords(preview.value.after, foreseen) ?? 'As things stand, nothing will be in its way.')
    : 'Its day has come, so it is carried out at once.';
  return (
    <Text size="sm" c={foreseen?.why ? 'orange' : 'dimmed'} role="status">
      {words}
    </Text>
  );
}
