import type { HotkeyItem } from '@mantine/hooks';

/** A dialog keeps its own keys, and a key that is held down plays once. */
export function key(keys: string, run: () => unknown): HotkeyItem {
  const press = (event: KeyboardEvent): void => {
    if (event.repeat || (event.target as Element).closest('[role="dialog"]')) return;
    event.preventDefault();
    run();
  };
  return [keys, press, { preventDefault: false }];
}
