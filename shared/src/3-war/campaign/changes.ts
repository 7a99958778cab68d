/** What differs between two descriptions of one thing, as "AC 14 → 15". */
export function changesBetween(before: Record<string, string | number>, after: typeof before): string[] {
  return Object.keys(before)
    .filter((label) => before[label] !== after[label])
    .map((label) => `${label} ${before[label]} → ${after[label]}`);
}
