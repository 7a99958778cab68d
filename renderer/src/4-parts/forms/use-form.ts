import { type UseFormReturnType, useForm as useMantineForm } from '@mantine/form';
import { deepEqual } from 'fast-equals';
import { useLayoutEffect, useState } from 'react';
import { type Hidden, withoutHidden } from './hidden';
import { rebased } from './rebased';

export interface FormOptions<Values> {
  /**
   * The values are those of a record as it stands. Fields that the GM has not touched follow it, so that saving
   * undoes nothing that was done in another window.
   */
  editing?: boolean;
  /** A hidden field is not shown, cannot stop the form and is not applied. It keeps what was typed. */
  hidden?: (values: Values) => Hidden;
}

export interface FormState<Values> extends UseFormReturnType<Values> {
  hidden: Hidden;
  /** The record has changed, and the fields have yet to follow it. */
  isBehind: boolean;
  /** The choices that the form has let go of, in words for the GM. */
  lapses: string[];
  setLapses: (change: (told: string[]) => string[]) => void;
}

/** The state of a form. The fields inside its `Form` edit it, each by a dotted path. */
export function useForm<Values extends object>(start: Values, options: FormOptions<Values> = {}): FormState<Values> {
  const form = useMantineForm({ initialValues: start });
  const [lapses, setLapses] = useState<string[]>([]);
  const [base, setBase] = useState(start);
  const isBehind = Boolean(options.editing) && !deepEqual(base, start);
  useLayoutEffect(() => {
    if (!isBehind) return;
    form.setValues(rebased(form.getValues(), base, start));
    setBase(start);
  });
  const hidden = options.hidden?.(form.values) ?? {};
  return {
    ...form,
    values: withoutHidden(form.values, hidden),
    getValues: () => withoutHidden(form.getValues(), hidden),
    hidden,
    isBehind,
    lapses,
    setLapses,
  };
}
