import { Group, NativeSelect, Text } from '@mantine/core';
import { IconRowInsertBottom, IconX } from '@tabler/icons-react';
import { counted } from '@warledger/shared/1-core/text/format';
import { CALENDAR_PRESETS } from '@warledger/shared/3-war/calendar/presets';
import type { Calendar, Month } from '@warledger/shared/3-war/campaign/settings';
import { deepEqual } from 'fast-equals';
import type { ReactNode } from 'react';
import { IconCommand } from '../../2-kit/buttons';
import { openDialog } from '../../2-kit/dialogs';
import { useWar } from '../../3-session/mirror/hooks';
import { ActionForm } from '../../4-parts/forms/ActionForm';
import { ChoiceField } from '../../4-parts/forms/choice-fields';
import { NumberField, TextField, TickField } from '../../4-parts/forms/fields';
import { useForm } from '../../4-parts/forms/use-form';
import classes from './calendar.module.css';

interface Values extends Pick<Calendar, 'months' | 'start'> {
  leapRule: 'none' | 'regular' | 'gregorian';
  leapYears: number;
}

const LEAP_RULES = [
  { value: 'none', label: 'None' },
  { value: 'regular', label: 'At a fixed interval' },
  { value: 'gregorian', label: 'As in the Gregorian calendar' },
];

export function openCalendar(): void {
  openDialog({ title: 'Calendar', size: 680 }, <CalendarDialog />);
}

function CalendarDialog(): ReactNode {
  const form = useForm(valuesOf(useWar().settings.calendar), {
    editing: true,
    hidden: ({ leapRule }) => (leapRule === 'regular' ? {} : { leapYears: 4 }),
  });
  const { months, start, leapRule } = form.values;
  const preset = CALENDAR_PRESETS.find(({ calendar }) => deepEqual(valuesOf(calendar).months, months));
  const choosePreset = (name: string): void => {
    const chosen = CALENDAR_PRESETS.find((each) => each.name === name);
    if (chosen) form.setValues(valuesOf(chosen.calendar));
  };
  const insertAfter = (place: number): void => {
    form.insertListItem('months', { name: '', days: 30 }, place + 1);
    if (start.month > place + 1) form.setFieldValue('start.month', start.month + 1);
  };
  const remove = (place: number): void => {
    form.removeListItem('months', place);
    if (start.month > Math.max(place, 1)) form.setFieldValue('start.month', start.month - 1);
  };
  return (
    <ActionForm form={form} action="calendar.set" input={calendarOf} submit="Save">
      <Group grow align="start">
        <NativeSelect
          label="Calendar"
          data={[...(preset ? [] : ['Your own']), ...CALENDAR_PRESETS.map(({ name }) => name)]}
          value={preset?.name ?? 'Your own'}
          onChange={({ currentTarget }) => choosePreset(currentTarget.value)}
        />
        <ChoiceField path="leapRule" label="Leap years" options={LEAP_RULES} />
        <NumberField path="leapYears" label="Years between them" />
      </Group>
      <Group grow align="start">
        <NumberField path="start.day" label="The war begins on day" data-autofocus />
        <ChoiceField
          path="start.month"
          label="Of the month"
          options={months.map(({ name }, place) => ({ value: place + 1, label: name }))}
        />
        <NumberField path="start.year" label="In the year" />
      </Group>
      <div className="caption">{summaryOf(months)}</div>
      <ol className={classes.months}>
        {months.map((_, place) => (
          <li key={place}>
            <Group gap={8} wrap="nowrap" align="start">
              <TextField path={`months.${place}.name`} aria-label={`Name of month ${place + 1}`} flex={1} />
              <NumberField
                path={`months.${place}.days`}
                aria-label={`Days in month ${place + 1}`}
                w={64}
                errorProps={{ ml: -190, ta: 'right' }}
              />
              <TickField path={`months.${place}.outside`} label="Outside the months" mt={6} />
              {leapRule !== 'none' && <TickField path={`months.${place}.leap`} label="Leap day" mt={6} />}
              <IconCommand
                icon={IconRowInsertBottom}
                label={`Add a month after month ${place + 1}`}
                onClick={() => insertAfter(place)}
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

function valuesOf({ months, start, leapYears }: Calendar): Values {
  const regular = typeof leapYears === 'number';
  return {
    months: months.map((month) => ({ leap: false, outside: false, ...month })),
    start,
    leapRule: regular ? 'regular' : (leapYears ?? 'none'),
    leapYears: regular ? leapYears : 4,
  };
}

function calendarOf({ months, start, leapRule, leapYears }: Values): Calendar {
  const leaps = leapRule !== 'none';
  return {
    months: months.map(({ leap, outside, ...month }) => ({
      ...month,
      ...(leaps && leap && { leap }),
      ...(outside && { outside }),
    })),
    ...(leaps && { leapYears: leapRule === 'regular' ? leapYears : leapRule }),
    start,
  };
}

function summaryOf(months: readonly Month[]): string {
  const count = counted(months.filter(({ outside }) => !outside).length, 'month');
  const days = months.reduce((sum, month) => sum + month.days, 0);
  return Number.isInteger(days) ? `${count}, ${counted(days, 'day')}` : count;
}
