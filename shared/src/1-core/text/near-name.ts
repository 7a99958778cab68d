import { distance } from 'fastest-levenshtein';

const LONGEST = 200;

/** A name without its case, spacing or punctuation. */
export function fold(name: string): string {
  return name.toLowerCase().replace(/[^\p{L}\p{N}]/gu, '');
}

/** The name of which `typed` is most likely a misspelling, if any is near enough for that. */
export function nearName(names: readonly string[], typed: string): string | undefined {
  const wanted = fold(typed.slice(0, LONGEST));
  const near = names.flatMap((name) => {
    const folded = fold(name);
    // A slip is seldom in the opening letters, so a name that begins alike may differ more.
    const allowed = folded.startsWith(wanted.slice(0, 3)) ? 3 : wanted.length < 6 ? 1 : 2;
    const slips = distance(wanted, folded);
    return slips <= allowed && slips < wanted.length ? { name, spare: allowed - slips, slips } : [];
  });
  return near.sort((a, b) => a.slips - b.slips || b.spare - a.spare)[0]?.name;
}
