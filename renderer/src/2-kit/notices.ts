import { type NotificationData, notifications } from '@mantine/notifications';

let showing = '';

/** Stays until the GM moves on or dismisses it: with four people waiting, they may not be looking. */
export function showFailure(message: string, title = 'Not done'): void {
  show({ color: 'red', title, message, autoClose: false });
}

export function showNotice(message: string): void {
  show({ color: 'green', message, role: 'status' });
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
    showing = notifications.show({ ...notice, position, withBorder: true });
  });
}
