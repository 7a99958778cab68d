import type { Icon } from '@tabler/icons-react';

export interface Order {
  label: string;
  icon: Icon;
  unavailable?: string | null | false;
  run: () => unknown;
}

/** The few that have buttons of their own, and then the rest in groups for a menu. */
export interface Orders {
  main: Order[];
  more: Order[][];
}
