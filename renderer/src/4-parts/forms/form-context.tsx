import { createContext, type ReactNode, useContext, useEffect } from 'react';
import type { FormState } from './use-form';

type AnyForm = FormState<Record<string, unknown>>;

const FormContext = createContext<AnyForm | null>(null);

/** Gives a form to the fields inside. `Form` does this for its own. */
export function FormScope<Values>({ form, children }: { form: FormState<Values>; children: ReactNode }): ReactNode {
  return <FormContext value={form as unknown as AnyForm}>{children}</FormContext>;
}

export function useEnclosingForm(): AnyForm {
  const form = useContext(FormContext);
  if (!form) throw new Error('A field must be inside a Form');
  return form;
}

interface Binding<Value> {
  value: Value;
  /** Takes the new value, or an input's event. */
  onChange: (changed: unknown) => void;
  error: ReactNode;
  /** How a refusal finds the field. */
  'data-path': string;
}

/** The props that tie an input to its place in the enclosing form. */
export function useField<Value>(path: string): Binding<Value> {
  const { value, onChange, error } = useEnclosingForm().getInputProps(path);
  return { value, onChange, error, 'data-path': path };
}

export function useIsHidden(path: string): boolean {
  return path in useEnclosingForm().hidden;
}

/** While there is a `lapse` to tell of, the field at `path` gives up what it holds for `rest`, and the form says so. */
export function useLapse(path: string, lapse: string | null, rest: unknown): void {
  const form = useEnclosingForm();
  useEffect(() => {
    if (!lapse || form.isBehind) return;
    form.setFieldValue(path, rest);
    form.setLapses((told) => [...new Set([...told, lapse])]);
  });
}
