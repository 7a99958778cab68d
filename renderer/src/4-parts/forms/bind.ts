import type { FormErrors } from '@mantine/form';
import type { ChangeEvent, ReactNode } from 'react';

/** A group of fields that edits one value, in a Mantine form or without one. */
export interface FieldsProps<Value> {
  /** A number field holds whatever was typed, so check the value against its schema before using it. */
  value: Value;
  onChange: (value: Value) => void;
  /** Keyed by field, with or without `path` before it. */
  errors?: FormErrors;
  /** Where the value sits in an action's input. */
  path?: string;
}

interface Bound<Field> {
  value: Field;
  onChange: (given: unknown) => void;
  error: ReactNode;
  'data-path': string;
}

export function bind<Value>(props: FieldsProps<Value>): <K extends keyof Value & string>(key: K) => Bound<Value[K]> {
  const { value, onChange, errors = {}, path } = props;
  return (key) => {
    const full = path ? `${path}.${key}` : key;
    return {
      value: value[key],
      onChange: (given) => onChange({ ...value, [key]: isEvent(given) ? given.currentTarget.value : given }),
      error: errors[full] ?? errors[key],
      'data-path': full,
    };
  };
}

function isEvent(given: unknown): given is ChangeEvent<HTMLInputElement> {
  return typeof given === 'object' && given !== null && 'currentTarget' in given;
}
