import { Button } from '@mantine/core';
import type { ReactNode } from 'react';
import { useCloseDialog } from './dialogs';
import classes from './kit.module.css';

/** The row of buttons that ends a form. In a dialog it stays in view and begins with Cancel. */
export function DialogButtons({ children, cancel = 'Cancel' }: { children?: ReactNode; cancel?: string }): ReactNode {
  const close = useCloseDialog();
  return (
    <div className={classes.dialogButtons} data-in-dialog={close ? true : undefined}>
      {close && (
        <Button variant="subtle" color="gray" onClick={close}>
          {cancel}
        </Button>
      )}
      {children}
    </div>
  );
}
