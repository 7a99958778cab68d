import { Button } from '@mantine/core';
import type { ReactNode } from 'react';
import { useCloseDialog } from './dialogs';
import classes from './kit.module.css';

interface Props {
  children?: ReactNode;
  /** Other words for Cancel, or null when there is nothing left to cancel. */
  cancel?: string | null;
}

/** The row of buttons that ends a form. In a dialog it stays in view and begins with Cancel. */
export function DialogButtons({ children, cancel = 'Cancel' }: Props): ReactNode {
  const close = useCloseDialog();
  return (
    <div className={classes.dialogButtons} data-in-dialog={close ? true : undefined}>
      {close && cancel && (
        <Button variant="subtle" color="gray" onClick={close}>
          {cancel}
        </Button>
      )}
      {children}
    </div>
  );
}
