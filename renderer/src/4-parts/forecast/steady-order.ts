import { useHover } from '@mantine/hooks';
import { type Ref, useState } from 'react';

/** Holds a ranking's order while it is being refined under the pointer, so that a click lands on the row it was meant for. */
export function useSteadyOrder<Row>(
  rows: Row[],
  keyOf: (row: Row) => string,
  done: boolean,
): [Row[], Ref<HTMLDivElement>] {
  const { hovered, ref } = useHover<HTMLDivElement>();
  const [held, setHeld] = useState<string[] | null>(null);
  const holding = hovered && !done && rows.length > 0;
  if (holding !== (held !== null)) setHeld(holding ? rows.map(keyOf) : null);
  return [held ? rows.toSorted((a, b) => held.indexOf(keyOf(a)) - held.indexOf(keyOf(b))) : rows, ref];
}
