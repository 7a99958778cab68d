import { type UseFormReturnType, useForm } from '@mantine/form';
import { rebased } from '@warledger/shared/3-war/army/rebased';
import { useEffect, useRef } from 'react';

/** A form whose untouched fields follow their record, so that saving it undoes nothing done in another window. */
export function useEditForm<Values extends Record<string, unknown>>(current: Values): UseFormReturnType<Values> {
  const form = useForm({ initialValues: current });
  const base = useRef(current);
  useEffect(() => {
    if (JSON.stringify(base.current) === JSON.stringify(current)) return;
    form.setValues(rebased(form.getValues(), base.current, current));
    base.current = current;
  });
  return form;
}
