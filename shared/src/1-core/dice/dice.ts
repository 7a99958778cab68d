import { uniformInt } from 'pure-rand/distribution/uniformInt';
import { xoroshiro128plus, xoroshiro128plusFromState } from 'pure-rand/generator/xoroshiro128plus';
import type { RandomGenerator } from 'pure-rand/types/RandomGenerator';

export interface Dice {
  /**
   * The total of `count` dice. `label` tells a GM who types dice what the roll is for; forecasts leave it out.
   * `key` lets a screen type the roll ahead of time, and defaults to the label.
   */
  roll(count: number, sides: number, label?: string, key?: string): number;
  /** Whether the GM typed the latest roll. */
  readonly typed: boolean;
}

export class SeededDice implements Dice {
  readonly typed = false;

  private constructor(private readonly generator: RandomGenerator) {}

  static fromSeed(seed: number): SeededDice {
    const generator = xoroshiro128plus(seed);
    // The first numbers of a fresh generator all but repeat its seed.
    generator.jump();
    return new SeededDice(generator);
  }

  static fromState(state: readonly number[]): SeededDice {
    return new SeededDice(xoroshiro128plusFromState(state));
  }

  roll(count: number, sides: number): number {
    let total = 0;
    for (let die = 0; die < count; die++) total += uniformInt(this.generator, 1, sides);
    return total;
  }

  get state(): number[] {
    return [...this.generator.getState()];
  }
}
