/** Shares out `whole` in proportion to the counts. The largest remainders are rounded up, so the parts add up to it. */
export function apportion(counts: readonly number[], whole: number): number[] {
  const total = counts.reduce((sum, count) => sum + count, 0);
  if (total === 0) return counts.map(() => 0);
  const parts = counts.map((count) => ({ share: Math.floor((count * whole) / total), left: (count * whole) % total }));
  const missing = whole - parts.reduce((sum, { share }) => sum + share, 0);
  for (const part of parts.toSorted((a, b) => b.left - a.left).slice(0, missing)) part.share++;
  return parts.map(({ share }) => share);
}

/** The parts of one whole, as percentages that add up to 100. What did happen is never 0%, nor its rival 100%. */
export function percentShares(counts: readonly number[]): string[] {
  const contested = counts.filter((count) => count > 0).length > 1;
  return apportion(counts, 100).map((share, place) => {
    if (share === 0 && counts[place]) return '<1%';
    return share === 100 && contested ? '>99%' : `${share}%`;
  });
}
