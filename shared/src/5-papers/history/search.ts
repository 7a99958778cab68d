/** Whether a text holds every word of a search, whatever its case, accents and style of quotes. */
export function matcher(search: string): (text: string) => boolean {
  const words = folded(search).split(/\s+/).filter(Boolean);
  if (words.length === 0) return () => true;
  return (text) => {
    const plain = folded(text);
    return words.every((word) => plain.includes(word));
  };
}

/** Whether a text has a name in it as whole words. */
export function mentions(text: string, name: string): boolean {
  const spaced = (words: string): string =>
    ` ${folded(words)
      .replace(/[^\p{L}\p{N}]+/gu, ' ')
      .trim()} `;
  // Some scripts put no spaces between words, so a name in one counts wherever it stands.
  return /^[\p{Script=Latin}\p{N}]/u.test(name) ? spaced(text).includes(spaced(name)) : text.includes(name);
}

function folded(text: string): string {
  return text
    .normalize('NFD')
    .replace(/[\u0300-\u036f]/g, '')
    .replace(/[‘’]/g, "'")
    .replace(/[“”]/g, '"')
    .replaceAll('−', '-')
    .toLowerCase();
}
