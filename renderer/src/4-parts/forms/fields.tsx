import { Checkbox, type CheckboxProps, TextInput, type TextInputProps } from '@mantine/core';
import type { ComponentProps, ComponentType, ReactNode, RefAttributes } from 'react';
import { NumberInput } from '../../2-kit/NumberInput';
import { useField, useIsHidden } from './form-context';
import classes from './forms.module.css';

interface Placed {
  /** Where its value is among the form's, such as `troops.hd`. */
  path: string;
}

interface MayBeBlank extends Placed {
  /** Shown while the field is empty, when its value is null. */
  blank?: string;
}

type FieldProps<Props> = Placed & { as: ComponentType<Props> } & NoInfer<
    Omit<Props, 'value' | 'onChange'> & Partial<Props>
  >;

/** Any input that takes `value`, `onChange` and `error`, as a field of the enclosing form. */
export function FormField<Props>({ as, path, ...props }: FieldProps<Props>): ReactNode {
  const field = useField(path);
  const Input = as as ComponentType<object>;
  return useIsHidden(path) ? null : <Input {...field} {...props} />;
}

export function NumberField({ path, blank, ...props }: MayBeBlank & ComponentProps<typeof NumberInput>): ReactNode {
  const { onChange } = useField(path);
  return (
    <FormField
      as={NumberInput}
      path={path}
      className={classes.number}
      placeholder={blank}
      onChange={(typed) => onChange(blank && typed === '' ? null : typed)}
      {...props}
    />
  );
}

export function TextField(props: MayBeBlank & TextInputProps & RefAttributes<HTMLInputElement>): ReactNode {
  const { path, blank, ...rest } = props;
  const { value, onChange } = useField<string | null>(path);
  return (
    <FormField
      as={TextInput}
      path={path}
      className={props.w ? undefined : classes.text}
      placeholder={blank}
      value={value ?? ''}
      onChange={({ currentTarget }) => onChange(blank && currentTarget.value === '' ? null : currentTarget.value)}
      {...rest}
    />
  );
}

export function TickField({ path, ...props }: Placed & CheckboxProps): ReactNode {
  const { value, ...field } = useField(path);
  return useIsHidden(path) ? null : (
    <Checkbox {...field} className={classes.tick} checked={Boolean(value)} {...props} />
  );
}

interface OptionalProps extends Placed {
  label: string;
  /** What it holds when it is first ticked. */
  usual: object;
  children: ReactNode;
}

/** A part of the values that is null until it is ticked. */
export function OptionalFields({ path, label, usual, children }: OptionalProps): ReactNode {
  const { value, onChange } = useField(path);
  const given = value !== null;
  return (
    <>
      <Checkbox
        label={label}
        className={classes.tick}
        checked={given}
        onChange={() => onChange(given ? null : usual)}
      />
      {given && children}
    </>
  );
}
