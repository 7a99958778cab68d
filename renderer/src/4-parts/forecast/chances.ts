import { marginOfError } from '@warledger/shared/2-rules/forecast/forecaster';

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
