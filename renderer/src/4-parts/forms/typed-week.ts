/** The week that was typed, or null if it is not one of the weeks from 1 to `last`. */
export function weekIn(typed: number | string, last: number): number | null {
  return typeof typed === 'number' && Number.isInteger(typed) && typed >= 1 && typed <= last ? typed : null;
}

export function weekFault(typed: number | string, last: number): string | null {
  return weekIn(typed, last) === null ? `Choose a week from 1 to ${last}` : null;
}
