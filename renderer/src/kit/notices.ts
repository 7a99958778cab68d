import { notifications } from '@mantine/notifications';

/** Stays until dismissed: a GM with four people waiting may not be looking. */
export function showFailure(message: string): void {
  notifications.show({ id: message, color: 'red', title: 'Not done', message, autoClose: false, withBorder: true });
}

export function showNotice(message: string): void {
  notifications.show({ color: 'green', message, withBorder: true, role: 'status' });
}
