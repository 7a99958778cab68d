import { capitalised } from '../../1-core/text/sentences';
/** A game's own words. Text that several games share holds a key in braces, such as `{ac}`; `{A unit}` takes a capital. */
export interface Words {
  rating: string;
  /** The same over a narrow column. */
  'short rating': string;
  /** What one soldier is rated by. */
  hd: string;
  ac: string;
  unit: string;
  'a unit': string;
  units: string;
  /** All of a polity's units. */
  army: string;
  polity: string;
  polities: string;
}

export function inWords(words: Words, text: string): string {
  return text.replace(/\{([a-z ]+)\}/gi, (unknown, key: string) => {
    const word = words[key.toLowerCase() as keyof Words];
    if (word === undefined) return unknown;
    return key === key.toLowerCase() ? word : capitalised(word);
  });
}

/** These entries as one game's catalogue holds them. */
export function worded<Entry extends { summary: string }>(words: Words, entries: readonly Entry[]): Entry[] {
  return entries.map((entry) => {
    const summary = inWords(words, entry.summary);
    return summary === entry.summary ? entry : { ...entry, summary };
  });
}
