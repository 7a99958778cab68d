/** Divides a whole amount by weight, losing none of it. What will not divide goes to the earlier shares. */
export function sharesOf(amount: number, weights: readonly number[]): number[] {
  const total = weights.reduce((sum, weight) => sum + weight, 0);
  const shares = weights.map((weight) => Math.floor((amount * weight) / total));
  const left = amount - shares.reduce((sum, share) => sum + share, 0);
  return shares.map((share, place) => (place < left ? share + 1 : share));
}
