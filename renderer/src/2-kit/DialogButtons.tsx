import { Button } from '@mantine/core';
import type { ReactNode } from 'react';
import { useCloseDialog } from './dialogs';
import { FaultAlert } from './FaultAlert';
import classes from './kit.module.css';

interface Props {
  children?: ReactNode;
  /** Other words for Cancel, or null when there is nothing left to cancel. */
  cancel?: string | null;
  /** Why the form did not go through. It stands with the buttons, where it cannot be scrolled out of view. */
  fault?: string | null;
}

/** The row of buttons that ends a form. In a dialog it stays in view and begins with Cancel. */
export function DialogButtons({ children, cancel = 'Cancel', fault = null }: Props): ReactNode {
  const close = useCloseDialog();
  return (
    <div className={classes.dialogButtons} data-in-dialog={close ? true : undefined}>
      <FaultAlert fault={fault} />
      {close && cancel && (
        <Button variant="subtle" color="gray" onClick={close}>
          {cancel}
        </Button>
      )}
      {children}
    </div>
  );
}
