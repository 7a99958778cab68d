import type { HotkeyItem } from '@mantine/hooks';
import { countAsPress } from './second-press';

/** A dialog or a menu keeps its own keys, and a key that is held down or struck twice plays once. */
export function key(keys: string, run: () => unknown): HotkeyItem {
  const press = (event: KeyboardEvent): void => {
    if (event.repeat || (event.target as Element).closest('[role="dialog"], [role="menu"]')) return;
    event.preventDefault();
    if (event.key === 'Enter') countAsPress(event);
    run();
  };
  return [keys, press, { preventDefault: false }];
}

/** A letter; or, on a keyboard with another alphabet, the key in its usual place. */
export function letterKey(letter: string, run: () => unknown): HotkeyItem[] {
  const byLetter = key(letter, run);
  const byPlace = (event: KeyboardEvent): void => {
    if (!/\p{Script=Latin}/u.test(event.key)) byLetter[1](event);
  };
  return [byLetter, [letter, byPlace, { preventDefault: false, usePhysicalKeys: true }]];
}
