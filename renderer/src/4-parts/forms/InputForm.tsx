import type { ActionName, InputOf, ValueOf } from '@warledger/shared/6-app/registry/actions';
import type { ReactNode } from 'react';
import { ActionForm } from './ActionForm';
import { type FormOptions, useForm } from './use-form';

interface Props<N extends ActionName, Values> extends FormOptions<Values> {
  action: N;
  initial: Values;
  submit: ReactNode;
  footer?: (values: Values) => ReactNode;
  onDone?: (value: ValueOf<N>) => void;
  children: ReactNode | ((values: Values) => ReactNode);
}

/** Short for `useForm` and an `ActionForm`, where the fields edit the action's input as it is. */
export function InputForm<N extends ActionName, Values extends InputOf<N> & object>(
  props: Props<N, Values>,
): ReactNode {
  const { initial, editing, hidden, footer, children, ...rest } = props;
  const form = useForm(initial, { editing, hidden });
  return (
    <ActionForm {...rest} form={form} input={(values) => values} footer={footer?.(form.values)}>
      {typeof children === 'function' ? children(form.values) : children}
    </ActionForm>
  );
}
