/** Whether a text holds every word of a search, whatever its case, accents and style of quotes. */
export function matcher(search: string): (text: string) => boolean {
  const words = folded(search).split(/\s+/).filter(Boolean);
  if (words.length === 0) return () => true;
  return (text) => {
    const plain = folded(text);
    return words.every((word) => plain.includes(word));
  };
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
