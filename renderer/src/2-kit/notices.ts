import { type NotificationData, notifications } from '@mantine/notifications';
import classes from './kit.module.css';

/** A notice stays for as long as it takes to read. */
const LEAST_MS = 4000;
const MS_A_LETTER = 60;

let showing = '';

/** Stays until the GM moves on or dismisses it: with four people waiting, they may not be looking. */
export function showFailure(message: string, title = 'Not done'): void {
  show({ color: 'red', title, message, autoClose: false });
}

export function showNotice(message: string): void {
  show({ color: 'green', message, role: 'status', autoClose: Math.max(LEAST_MS, message.length * MS_A_LETTER) });
}

/** The GM has done something else, so what went wrong before is no longer news. */
export function clearFailures(): void {
  notifications.hide(showing);
}

/** One at a time, and never over a dialog's buttons, which are at its foot. */
function show(notice: NotificationData): void {
  // A dialog that gives notice as it closes will have gone by then.
  setTimeout(() => {
    const position = document.querySelector('[role="dialog"]') ? 'top-center' : 'bottom-right';
    notifications.hide(showing);
    showing = notifications.show({
      ...notice,
      position,
      withBorder: true,
      classNames: { description: classes.notice },
    });
  });
}
