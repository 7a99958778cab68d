import { totalOf } from '../../1-core/values/totals';
/** Divides a whole amount by weight, losing none of it. What will not divide goes to the earlier shares. */
export function sharesOf(amount: number, weights: readonly number[]): number[] {
  if (amount < 0) return sharesOf(-amount, weights).map((share) => 0 - share);
  const total = totalOf(weights);
  const shares = weights.map((weight) => Math.floor((amount * weight) / total));
  const left = amount - totalOf(shares);
  return shares.map((share, place) => (place < left ? share + 1 : share));
}

/** Shares of at least 1 each. They come to more than the amount only if it is too small to go round. */
export function sharesForAll(amount: number, weights: readonly number[]): number[] {
  const shares = sharesOf(amount, weights);
  if (!shares.includes(0)) return shares;
  return sharesOf(Math.max(0, amount - weights.length), weights).map((share) => share + 1);
}
