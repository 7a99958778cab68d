import { Checkbox, NativeSelect, Textarea, TextInput } from '@mantine/core';
import { toldApart } from '@warledger/shared/1-core/text/names';
import type { War } from '@warledger/shared/3-war/campaign/war';
import type { Commander } from '@warledger/shared/3-war/forces/commander-records';
import type { Unit } from '@warledger/shared/3-war/forces/unit-records';
import type { ReactNode } from 'react';
import { useState } from 'react';
import { NumberInput } from '../../../2-kit/NumberInput';
import classes from '../scenes.module.css';
import { useIsHidden, useLapse, useSceneForm } from './SceneForm';

interface Field {
  path: string;
  label: string;
  hint?: string;
  /** In pixels. */
  width?: number;
  /** Takes the focus as its dialog opens. */
  first?: boolean;
}

/** Fields side by side, under a caption if they need one. */
export function FieldRow({ title, children }: { title?: string; children: ReactNode }): ReactNode {
  const fields = <div className={classes.fieldRow}>{children}</div>;
  if (!title) return fields;
  return (
    <fieldset className={classes.fieldset}>
      <legend className="caption">{title}</legend>
      {fields}
    </fieldset>
  );
}

/** With `blank`, an empty field is null and shows those words. */
export function NumberField({ path, label, hint, width = 84, blank, first }: Field & { blank?: string }): ReactNode {
  const { value, onChange, ...input } = useSceneForm().getInputProps(path);
  if (useIsHidden(path)) return null;
  return (
    <NumberInput
      {...input}
      label={label}
      description={hint}
      placeholder={blank}
      w={width}
      data-autofocus={first}
      onFocus={({ currentTarget }) => currentTarget.select()}
      value={value ?? ''}
      onChange={(typed) => onChange(blank && typed === '' ? null : typed)}
    />
  );
}

export function TextField({ path, label, hint, width, blank, first }: Field & { blank?: string }): ReactNode {
  const { value, onChange, ...input } = useSceneForm().getInputProps(path);
  if (useIsHidden(path)) return null;
  return (
    <TextInput
      {...input}
      label={label}
      description={hint}
      placeholder={blank}
      w={width}
      flex={width ? undefined : '1 1 140px'}
      data-autofocus={first}
      value={value ?? ''}
      onChange={({ currentTarget }) => onChange(blank && currentTarget.value === '' ? null : currentTarget.value)}
    />
  );
}

export function NoteField({ path, label, hint }: Field): ReactNode {
  return <Textarea {...useSceneForm().getInputProps(path)} label={label} description={hint} rows={3} />;
}

export function TickField({ path, label }: Field): ReactNode {
  const input = useSceneForm().getInputProps(path, { type: 'checkbox' });
  if (useIsHidden(path)) return null;
  return <Checkbox {...input} label={label} className={classes.tick} />;
}

export type Choice<T> = readonly [value: T, label: string];

export function choicesOf<T extends string>(names: readonly T[]): Choice<T>[] {
  return names.map((name) => [name, name.charAt(0).toUpperCase() + name.slice(1)]);
}

/** Records by name, with namesakes told apart, after an entry for none of them if `none` is given. */
export function recordChoices<Named extends { id: string; name: string }>(
  records: readonly Named[],
  none?: string,
  detail?: (record: Named) => string | undefined,
): Choice<string | null>[] {
  const labels = toldApart(records, detail);
  return [
    ...(none ? [[null, none] as const] : []),
    ...records.map(({ id, name }, place) => [id, labels[place] ?? name] as const),
  ];
}

/** Units or commanders, with namesakes told apart by their polity. */
export function armyChoices(war: War, records: readonly (Unit | Commander)[], none: string): Choice<string | null>[] {
  return recordChoices(records, none, ({ polity }) => (polity ? war.get(polity).name : undefined));
}

interface ChoiceProps<T> extends Field {
  choices: readonly Choice<T>[];
  /** Sets other fields to suit. */
  alsoSet?: (value: T) => Record<string, unknown>;
}

/** A choice that leaves the list lapses: to none where there may be none, and otherwise it must be made again. */
export function ChoiceField<T>({ path, label, hint, width = 130, first, choices, alsoSet }: ChoiceProps<T>): ReactNode {
  const form = useSceneForm();
  const { value, onChange, ...input } = form.getInputProps(path);
  const choose = (key: string): void => {
    const choice = choices.find(([each]) => String(each) === key);
    if (!choice) return;
    onChange(choice[0]);
    for (const [other, suited] of Object.entries(alsoSet?.(choice[0]) ?? {})) form.setFieldValue(other, suited);
  };
  const data = choices.map(([each, words]) => ({ value: String(each), label: words }));
  const chosen = choices.find(([each]) => each === value);
  const [lastChosen, setLastChosen] = useState(chosen?.[1]);
  if (chosen && chosen[1] !== lastChosen) setLastChosen(chosen[1]);
  const lapses = !chosen && choices.some(([each]) => each === null);
  useLapse(
    path,
    lapses ? `${lastChosen ?? 'The earlier choice'} can no longer be chosen under “${label}”.` : null,
    null,
  );
  if (useIsHidden(path)) return null;
  return (
    <NativeSelect
      {...input}
      label={label}
      description={hint}
      w={width}
      data-autofocus={first}
      data={chosen ? data : [{ value: String(value), label: 'Choose…', disabled: true }, ...data]}
      value={String(value)}
      onChange={({ currentTarget }) => choose(currentTarget.value)}
    />
  );
}

/** A part of the input that is null until it is ticked. */
export function OptionalFields({
  path,
  label,
  usual,
  children,
}: Field & { usual: object; children: ReactNode }): ReactNode {
  const form = useSceneForm();
  const given = form.getInputProps(path).value !== null;
  return (
    <>
      <Checkbox
        label={label}
        className={classes.tick}
        checked={given}
        onChange={() => form.setFieldValue(path, given ? null : usual)}
      />
      {given && children}
    </>
  );
}
