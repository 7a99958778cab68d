import { marginOfError } from '@warledger/shared/forecast/forecaster';

/** Something that did happen is never shown as 0%, nor something that sometimes failed as 100%. */
export function percent(chance: number): string {
  if (chance > 0 && chance < 0.005) return '<1%';
  return chance < 1 && chance >= 0.995 ? '>99%' : `${Math.round(chance * 100)}%`;
}

/** A difference of chances, in percentage points. */
export function points(difference: number, decimals = 1): string {
  const size = Math.abs(100 * difference).toFixed(decimals);
  return `${difference < 0 && Number(size) > 0 ? '−' : '+'}${size}`;
}

export function giveOrTake(margin: number): string {
  return `± ${(margin * 100).toFixed(1)}`;
}

export function marginOf(count: number, trials: number): string {
  return giveOrTake(marginOfError(count, trials));
}
