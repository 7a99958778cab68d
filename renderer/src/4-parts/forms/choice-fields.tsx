import { MultiSelect, type MultiSelectProps, NativeSelect, type NativeSelectProps } from '@mantine/core';
import { type ReactNode, useState } from 'react';
import { FormField } from './fields';
import { useEnclosingForm, useField, useLapse } from './form-context';
import classes from './forms.module.css';
import type { Option, OptionGroup } from './options';

type Options<Value = string> = readonly (Option<Value> | OptionGroup<Value>)[];

interface ChoiceProps<Value> extends Omit<NativeSelectProps, 'data' | 'value' | 'onChange'> {
  path: string;
  options: Options<Value>;
  /** Sets other fields to suit, by path. */
  alsoSet?: (value: Value) => Record<string, unknown>;
}

/** A choice that leaves the list lapses: to none where there may be none, and otherwise it must be made again. */
export function ChoiceField<Value>({ path, options, alsoSet, ...props }: ChoiceProps<Value>): ReactNode {
  const form = useEnclosingForm();
  const { value } = useField(path);
  const offered = ungrouped(options);
  const chosen = offered.find((option) => option.value === value);
  const [lastLabel, setLastLabel] = useState(chosen?.label);
  if (chosen && chosen.label !== lastLabel) setLastLabel(chosen.label);
  const lapses = !chosen && offered.some((option) => option.value === null);
  useLapse(path, lapses ? lapseOf(lastLabel, props.label) : null, null);

  const choose = (key: string): void => {
    const option = offered.find((each) => keyOf(each.value) === key);
    if (!option) return;
    const changes = { [path]: option.value, ...alsoSet?.(option.value) };
    for (const [field, changed] of Object.entries(changes)) form.setFieldValue(field, changed);
  };
  const data = options.map((each) => ('items' in each ? { ...each, items: each.items.map(keyed) } : keyed(each)));
  return (
    <FormField
      as={NativeSelect}
      path={path}
      className={classes.choice}
      data={chosen || lapses ? data : [{ value: keyOf(value), label: 'Choose…', disabled: true }, ...data]}
      value={keyOf(value)}
      onChange={({ currentTarget }) => choose(currentTarget.value)}
      {...props}
    />
  );
}

interface ChoicesProps extends Omit<MultiSelectProps, 'data'> {
  path: string;
  options: Options;
}

/** Several choices from one list. One that leaves the list lapses. */
export function ChoicesField({ path, options, ...props }: ChoicesProps): ReactNode {
  const { value } = useField<string[]>(path);
  const offered = ungrouped(options);
  const [seen, setSeen] = useState<Option[]>([]);
  const held = offered.filter((option) => value.includes(option.value));
  if (held.some((option) => !seen.some((each) => each.value === option.value))) setSeen([...seen, ...held]);
  const gone = seen.find((old) => value.includes(old.value) && !held.some((each) => each.value === old.value));
  const rest = value.filter((each) => each !== gone?.value);
  useLapse(path, gone ? lapseOf(gone.label, props.label) : null, rest);
  return <FormField as={MultiSelect<string>} path={path} data={options} {...props} />;
}

function ungrouped<Value>(options: Options<Value>): Option<Value>[] {
  return options.flatMap((each) => ('items' in each ? each.items : each));
}

function lapseOf(choice: string | undefined, label: ReactNode): string {
  return `${choice ?? 'The earlier choice'} can no longer be chosen under “${label}”.`;
}

/** A select holds only text. */
function keyOf(value: unknown): string {
  return String(value ?? '');
}

function keyed({ value, label }: Option<unknown>): Option {
  return { value: keyOf(value), label };
}
