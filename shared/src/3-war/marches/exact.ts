import Fraction from 'fraction.js';

const MILLION = 1_000_000;

export const ZERO = new Fraction(0);
export const ONE = new Fraction(1);

/** The decimal that the GM typed, and not the nearest binary number. */
export function fractionOf(decimal: number): Fraction {
  return new Fraction(Math.round(decimal * MILLION), MILLION);
}

/** Ten days at a tenth of a hex must make a whole one. */
export function exactly(hexes: number): number {
  return Math.round(hexes * MILLION) / MILLION;
}
