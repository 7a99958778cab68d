import { ACTIONS, type ActionName, type InputOf, type ValueOf } from '@warledger/shared/6-app/registry/actions';
import type { ReactNode } from 'react';
import { useCloseDialog } from '../../2-kit/dialogs';
import { type Fault, faultsOf } from '../../2-kit/faults';
import { act } from '../../3-session/mirror/act';
import { Form, type FormProps } from './Form';

interface Props<N extends ActionName, Values> extends FormProps<Values> {
  action: N;
  /** Turns the form's values into the action's input. */
  input: (values: Values) => InputOf<N>;
  onDone?: (value: ValueOf<N>) => void;
}

/** A form that ends in one action. Success closes the dialog that it is in. */
export function ActionForm<N extends ActionName, Values>(props: Props<N, Values>): ReactNode {
  const { action, input, onDone, ...rest } = props;
  const { lapses, setLapses } = props.form;
  const close = useCloseDialog();
  const send = async (values: Values, refuse: (...faults: Fault[]) => void): Promise<void> => {
    const asked = input(values);
    const faults = faultsOf(ACTIONS[action].input, asked);
    if (faults.length > 0) return refuse(...faults);
    const done = await act(action, asked, { onFailure: refuse });
    if (!done) return;
    // What the action itself has made lapse is still news.
    setLapses((told) => told.filter((lapse) => !lapses.includes(lapse)));
    close?.();
    onDone?.(done.value);
  };
  return <Form {...rest} onSubmit={send} />;
}
