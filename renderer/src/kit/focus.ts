/** When the control that had the focus has gone, the keyboard carries on from the page's title, not from the very top. */
export function catchFocus(title: HTMLElement | null = document.querySelector('main h1')): void {
  if (document.activeElement === document.body) title?.focus();
}
