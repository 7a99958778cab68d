import { Button, Stack } from '@mantine/core';
import type { UseFormReturnType } from '@mantine/form';
import { ACTIONS, type ActionName, type InputOf, type ValueOf } from '@warledger/shared/6-app/registry/actions';
import { type FormEvent, type ReactNode, useState } from 'react';
import { DialogButtons } from '../../2-kit/DialogButtons';
import { useCloseDialog } from '../../2-kit/dialogs';
import { faultsOf, showFaults, stopsAtField } from '../../2-kit/faults';
import { act } from '../../3-session/mirror/act';

interface Props<N extends ActionName, Values> {
  form: UseFormReturnType<Values>;
  action: N;
  /** Turns the form's values into the action's input. */
  input: (values: Values) => InputOf<N>;
  /** The submit button's words. */
  submit: ReactNode;
  /** Further buttons, before the submit button. */
  buttons?: ReactNode;
  onDone?: (value: ValueOf<N>) => void;
  children: ReactNode;
}

/** A form that ends in one action. A refusal shows beside its field; success closes the dialog that it is in. */
export function ActionForm<N extends ActionName, Values>(props: Props<N, Values>): ReactNode {
  const { form, action, input, submit, buttons, onDone, children } = props;
  const close = useCloseDialog();
  const [fault, setFault] = useState<string | null>(null);

  const onSubmit = async (event: FormEvent<HTMLFormElement>): Promise<void> => {
    event.preventDefault();
    event.stopPropagation();
    const element = event.currentTarget;
    if (stopsAtField(form, element)) return;
    const asked = input(form.getValues());
    const faults = faultsOf(ACTIONS[action].input, asked);
    setFault(showFaults(form, element, faults));
    if (faults.length > 0) return;
    const done = await act(action, asked, { onFailure: (failure) => setFault(showFaults(form, element, [failure])) });
    if (!done) return;
    close?.();
    onDone?.(done.value);
  };

  return (
    <form onSubmit={onSubmit} noValidate>
      <Stack gap="sm">{children}</Stack>
      <DialogButtons fault={fault}>
        {buttons}
        <Button type="submit">{submit}</Button>
      </DialogButtons>
    </form>
  );
}
