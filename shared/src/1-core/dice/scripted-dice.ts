import type { Dice } from './dice';
import { diceNotation, totalFault } from './table-dice';

/** Dice that show the given totals in order, and fail loudly on a roll that the script did not foresee. */
export class ScriptedDice implements Dice {
  readonly typed = false;
  readonly left: number[];

  constructor(totals: readonly number[]) {
    this.left = [...totals];
  }

  roll(count: number, sides: number, label = 'a roll'): number {
    if (count === 0) return 0;
    const total = this.left.shift();
    if (total === undefined) throw new Error(`The script has no ${diceNotation({ count, sides })} left for ${label}`);
    const fault = totalFault({ count, sides }, total);
    if (fault) throw new Error(`${label}: ${fault}`);
    return total;
  }
}
