import type { FocusEvent } from 'react';

/** When the control that had the focus has gone, the keyboard carries on from the page's title, not from the very top. */
export function catchFocus(title: HTMLElement | null = document.querySelector('main h1')): void {
  if (document.activeElement === document.body) title?.focus();
}

/** Where the focus should come back to after a dialog. A menu's item will be gone by then, so it is the menu's button. */
export function focusedControl(): Element | null {
  const button = document.activeElement?.closest('[role="menu"]')?.getAttribute('aria-labelledby');
  return button ? document.getElementById(button) : document.activeElement;
}

/** A form that names no field to start in would otherwise start on its dialog's cross, where Enter cancels. */
export function startInFirstField(dialog: HTMLElement | null): void {
  if (!dialog || dialog.querySelector('[data-autofocus]')) return;
  const first = dialog.querySelector('form :is(input, select, textarea, [type="submit"]):enabled:not([type="hidden"])');
  first?.setAttribute('data-autofocus', '');
}

/**
 * A dialog's trap focuses its starting field a moment after it opens, and again when one above it closes. Starting
 * wherever the GM already is keeps it from pulling the focus away in mid-word.
 */
export function startWhereFocused({ currentTarget: dialog, target }: FocusEvent): void {
  if (!dialog.contains(target)) return;
  for (const earlier of dialog.querySelectorAll('[data-autofocus]')) earlier.removeAttribute('data-autofocus');
  target.setAttribute('data-autofocus', '');
}
