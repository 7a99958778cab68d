import { percent, signed } from '@warledger/shared/1-core/text/format';
import { groupedBy } from '@warledger/shared/1-core/values/groups';
import type { StepOutcome } from '@warledger/shared/3-war/turn/odds';

/** Outcomes that differ only in the BP that they bring share a row, or taxes would take twenty. */
export function outcomeRows(outcomes: readonly StepOutcome[]): [chance: string, effect: string][] {
  const least = leastOf(outcomes);
  const alike = groupedBy(outcomes, ({ treasury, unrest, loyalty, size, anarchy }) =>
    [treasury === least, unrest, loyalty, size, anarchy].join(),
  );
  return [...alike.values()].map((group) => [
    percent(group.reduce((sum, { chance }) => sum + chance, 0)),
    inWords(group),
  ]);
}

function leastOf(outcomes: readonly StepOutcome[]): number {
  return Math.min(...outcomes.map(({ treasury }) => treasury));
}

function inWords(group: readonly StepOutcome[]): string {
  const { unrest, loyalty, size, anarchy } = group[0] as StepOutcome;
  const [least, most] = [leastOf(group), Math.max(...group.map(({ treasury }) => treasury))];
  const changes = [
    least === most ? least !== 0 && `${signed(least)} BP` : `${signed(least)} to ${signed(most)} BP`,
    unrest !== 0 && `Unrest ${signed(unrest)}`,
    loyalty !== 0 && `Loyalty ${signed(loyalty)}`,
    size < 0 && 'A hex is lost',
    anarchy && 'Anarchy',
  ];
  return changes.filter(Boolean).join('. ') || 'No change';
}
