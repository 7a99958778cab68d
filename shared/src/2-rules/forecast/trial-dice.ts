import type { Dice } from '../../1-core/dice/dice';

/**
 * Dice whose rolls depend only on a seed, a trial's number and how many have been thrown.
 * Trial N therefore starts on the same dice in every variant of a battle, and starting one costs almost nothing,
 * where jumping a library's generator to a fresh stream would cost more than the trial itself.
 */
export class TrialDice implements Dice {
  readonly typed = false;
  /** A counter and a key. */
  private readonly words = new Int32Array(2);

  private readonly stream: number;

  constructor(seed: number, trial = 0) {
    this.stream = mix(seed | 0, (seed / 2 ** 32) | 0);
    this.begin(trial);
  }

  begin(trial: number): void {
    const { stream } = this;
    this.words[0] = mix(trial, stream);
    this.words[1] = mix(stream, ~trial);
  }

  roll(count: number, sides: number): number {
    const { words } = this;
    const key = words[1] ?? 0;
    let counter = words[0] ?? 0;
    let total = count;
    for (let die = 0; die < count; die++) {
      counter = (counter + 0x9e3779b9) | 0;
      total += ((mix(counter, key) >>> 8) * sides) >>> 24;
    }
    words[0] = counter;
    return total;
  }
}

/** Rounds of xorshift and multiply, with the key stirred in between them. */
function mix(value: number, key: number): number {
  let bits = Math.imul(value ^ (value >>> 16), 0x21f0aaad);
  bits = Math.imul(bits ^ (bits >>> 15) ^ key, 0x735a2d97);
  bits = Math.imul(bits ^ (bits >>> 15), 0x21f0aaad);
  return bits ^ (bits >>> 15);
}
