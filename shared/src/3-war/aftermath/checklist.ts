import type { Dice } from '../../1-core/dice/dice';
import type { TableDice } from '../../1-core/dice/table-dice';
import type { AftermathStep } from '../battle/fates';
import type { AftermathChoice } from './choices';
import type { Luck, RolledStep } from './luck';

export interface AftermathLine {
  force: number;
  step: AftermathStep;
  text: string;
  /** Whether it takes effect, where that is the GM's to say. */
  ticked: boolean | null;
  /** The GM has gone against the rules or the dice. */
  ruling: boolean;
  /** Whether the report tells of it. What was only offered and not taken up is left out. */
  reported: boolean;
}

/** What a screen types a line's die under. Units may share a name, so a label would not do. */
export function aftermathRollKey(force: number, step: AftermathStep): string {
  return `aftermath ${force} ${step}`;
}

/** One unit's part of the aftermath: it writes the lines, and answers with the GM's choice on each. */
export class Checklist {
  readonly lines: AftermathLine[] = [];

  constructor(
    readonly choice: AftermathChoice,
    private readonly tableDice: TableDice,
    private readonly luck: Luck,
  ) {}

  state(step: AftermathStep, text: string, ruling = false): void {
    this.write({ step, text, ticked: null, ruling, reported: true });
  }

  /** What the rules decree, and the GM may waive. */
  decree(step: AftermathStep, text: string): boolean {
    const ticked = this.choice.ticks?.[step] ?? true;
    this.write({ step, text: ticked ? text : `Waived: ${text}`, ticked, ruling: !ticked, reported: true });
    return ticked;
  }

  /** What the rules leave to the GM. */
  offer(step: AftermathStep, text: string, suggested = true): boolean {
    const ticked = this.choice.ticks?.[step] ?? suggested;
    this.write({ step, text: ticked ? text : `Only if you tick it: ${text}`, ticked, ruling: false, reported: ticked });
    return ticked;
  }

  /** A check that has been rolled, whose result the GM may reverse. */
  check(step: AftermathStep, rolled: { passed: boolean; sum: string }, gain: string, otherwise: string): boolean {
    const ticked = this.choice.ticks?.[step] ?? rolled.passed;
    const ruling = ticked !== rolled.passed;
    const verdict = `${ruling ? 'ruled ' : ''}${ticked ? 'a pass' : 'a failure'}`;
    this.write({
      step,
      text: `${rolled.sum}, ${verdict}: ${ticked ? gain : otherwise}`,
      ticked,
      ruling,
      reported: true,
    });
    return ticked;
  }

  diceFor(step: RolledStep): Dice {
    const { tableDice, choice, luck } = this;
    return {
      roll: (count, sides, label): number =>
        tableDice.roll(count, sides, label, aftermathRollKey(choice.force, step), luck(step)),
      get typed(): boolean {
        return tableDice.typed;
      },
    };
  }

  private write(line: Omit<AftermathLine, 'force'>): void {
    this.lines.push({ force: this.choice.force, ...line });
  }
}
