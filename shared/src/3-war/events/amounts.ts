import { z } from 'zod';
import type { Dice } from '../../1-core/dice/dice';

const AMOUNT = /^([+-]?)(?:(\d{1,6})|([1-9]\d?)?d([2-9]|[1-9]\d|100)(!?)([+-]\d{1,3})?)$/;
/** Keeps dice that are rolled again from going on for ever. */
const MOST_REROLLS = 20;

/** A number or dice, such as `2`, `-1d4` or `1d4-1`. After `1d6!`, the highest roll is added and rolled again. */
export const amountField = z
  .string()
  .overwrite((text) => text.replace(/[\s,]/g, '').replaceAll('−', '-').toLowerCase())
  .regex(AMOUNT, 'Enter a number or dice, such as 2, -1d4 or 1d6!');

export function rollAmount(dice: Dice, amount: string, label: string): number {
  const [, sign, fixed, many = '1', faces, open, extra = '0'] = AMOUNT.exec(amount) ?? [];
  let total = Number(fixed ?? extra);
  if (faces) {
    const [count, sides] = [Number(many), Number(faces)];
    for (let again = 0; again <= MOST_REROLLS; again++) {
      const rolled = dice.roll(count, sides, again > 0 ? `${label}, again` : label);
      total += rolled;
      if (!open || rolled < count * sides) break;
    }
  }
  return sign === '-' ? 0 - total : total;
}

/** Rolls the dice that stand in braces, as in "It has {1d4} heads". */
export function rollInText(dice: Dice, text: string, label: string): string {
  return text.replace(/\{([^{}]+)\}/g, (whole, amount: string) =>
    AMOUNT.test(amount) ? String(rollAmount(dice, amount, label)) : whole,
  );
}

export function isLoss(amount: string): boolean {
  return amount.startsWith('-');
}

export function signedAmount(amount: string): string {
  const size = amount.replace(/^[+-]/, '').replace('-', '−').replace('!', '');
  return `${isLoss(amount) ? '−' : '+'}${size}${amount.includes('!') ? ', open-ended' : ''}`;
}
