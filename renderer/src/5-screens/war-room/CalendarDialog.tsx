import { Group, Text } from '@mantine/core';
import { IconPlus, IconX } from '@tabler/icons-react';
import { counted } from '@warledger/shared/1-core/text/format';
import type { Calendar } from '@warledger/shared/3-war/campaign/settings';
import type { ReactNode } from 'react';
import { Command, IconCommand } from '../../2-kit/buttons';
import { openDialog } from '../../2-kit/dialogs';
import { useWar } from '../../3-session/mirror/hooks';
import { ActionForm } from '../../4-parts/forms/ActionForm';
import { ChoiceField } from '../../4-parts/forms/choice-fields';
import { NumberField, TextField } from '../../4-parts/forms/fields';
import { useForm } from '../../4-parts/forms/use-form';
import classes from './war-room.module.css';

export function openCalendar(): void {
  openDialog({ title: 'Calendar', size: 680 }, <CalendarDialog />);
}

function CalendarDialog(): ReactNode {
  const form = useForm<Calendar>(useWar().settings.calendar, { editing: true });
  const { months, start } = form.values;
  const days =
    months.every((month) => Number.isInteger(month.days)) && months.reduce((sum, month) => sum + month.days, 0);
  const remove = (place: number): void => {
    form.removeListItem('months', place);
    if (start.month > Math.max(place, 1)) form.setFieldValue('start.month', start.month - 1);
  };
  return (
    <ActionForm form={form} action="calendar.set" input={(values) => values} submit="Save">
      <Group grow align="start">
        <NumberField path="start.day" label="The war begins on day" data-autofocus />
        <ChoiceField
          path="start.month"
          label="Of the month"
          options={months.map(({ name }, place) => ({ value: place + 1, label: name }))}
        />
        <NumberField path="start.year" label="In the year" />
      </Group>
      <Group justify="space-between">
        <div className="caption">
          {counted(months.length, 'month')}
          {days !== false && `, ${counted(days, 'day')}`}
        </div>
        <Command icon={IconPlus} onClick={() => form.insertListItem('months', { name: '', days: 30 })}>
          Add a month
        </Command>
      </Group>
      <ol className={classes.months}>
        {months.map((_, place) => (
          <li key={place}>
            <Group gap={6} wrap="nowrap" align="start">
              <TextField path={`months.${place}.name`} aria-label={`Name of month ${place + 1}`} flex={1} />
              <NumberField
                path={`months.${place}.days`}
                aria-label={`Days in month ${place + 1}`}
                w={64}
                errorProps={{ ml: -190, ta: 'right' }}
              />
              <IconCommand
                icon={IconX}
                label={`Remove month ${place + 1}`}
                unavailable={months.length === 1 && 'A year needs a month'}
                onClick={() => remove(place)}
              />
            </Group>
          </li>
        ))}
      </ol>
      <Text size="sm" c="dimmed">
        A change renames every date, past ones too. No time passes, and a week is always seven days.
      </Text>
    </ActionForm>
  );
}
