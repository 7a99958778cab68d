import { Button, Stack } from '@mantine/core';
import { type FormEvent, type ReactNode, useState } from 'react';
import { Cautions } from '../../2-kit/Cautions';
import { DialogButtons } from '../../2-kit/DialogButtons';
import { type Fault, showFaults, stopsAtField } from '../../2-kit/faults';
import { say } from '../../3-session/mirror/words';
import { FormScope } from './form-context';
import classes from './forms.module.css';
import type { FormState } from './use-form';

export interface FormProps<Values> {
  form: FormState<Values>;
  /** The submit button's words. */
  submit: ReactNode;
  /** What submitting would do, shown beside the button. */
  footer?: ReactNode;
  children: ReactNode;
}

interface Props<Values> extends FormProps<Values> {
  /** Not called while a field shows an error. `refuse` puts each fault beside its field, or else by the buttons. */
  onSubmit: (values: Values, refuse: (...faults: Fault[]) => void) => unknown;
  busy?: boolean;
}

function worded(fault: Fault): Fault {
  return { ...fault, message: say(fault.message) };
}

export function Form<Values>({ form, submit, footer, onSubmit, busy, children }: Props<Values>): ReactNode {
  const [fault, setFault] = useState<string | null>(null);
  const send = (event: FormEvent<HTMLFormElement>): void => {
    event.preventDefault();
    event.stopPropagation();
    const element = event.currentTarget;
    if (busy || stopsAtField(form, element)) return;
    setFault(null);
    onSubmit(form.getValues(), (...faults) => setFault(showFaults(form, element, faults.map(worded))));
  };
  return (
    <FormScope form={form}>
      <form onSubmit={send} noValidate>
        <Stack gap="sm">{children}</Stack>
        <DialogButtons fault={fault}>
          {(footer || form.lapses.length > 0) && (
            <div className={classes.foresight}>
              {footer}
              <Cautions cautions={form.lapses} />
            </div>
          )}
          <Button type="submit" loading={busy}>
            {submit}
          </Button>
        </DialogButtons>
      </form>
    </FormScope>
  );
}
