/** A number as the rules print it: a true minus sign, thousands apart, and ½ for a half. */
export function plain(amount: number): string {
  const size = Math.abs(amount);
  const digits = size % 1 === 0.5 ? `${size < 1 ? '' : DIGITS.format(size - 0.5)}½` : DIGITS.format(size);
  return amount < 0 ? `−${digits}` : digits;
}

export function signed(amount: number): string {
  return amount < 0 ? plain(amount) : `+${plain(amount)}`;
}

export function bp(amount: number): string {
  return `${plain(amount)} BP`;
}

/** Something that did happen is never shown as 0%, nor something that sometimes failed as 100%. */
export function percent(chance: number): string {
  if (chance > 0 && chance < 0.005) return '<1%';
  return chance < 1 && chance >= 0.995 ? '>99%' : `${Math.round(chance * 100)}%`;
}

export function counted(count: number, one: string, many = `${one.replace(/(?<=[^aeiou])y$/, 'ie')}s`): string {
  return `${plain(count)} ${count === 1 ? one : many}`;
}

export function listed(names: readonly string[], joiner: 'and' | 'or' = 'and'): string {
  return LISTS[joiner].format(names);
}

/** At most `most` items, of which the last counts the rest: "Pikes, Levy and 4 other units". */
export function listedUpTo(most: number, names: readonly string[], other: string): string {
  if (names.length <= most) return listed(names);
  return listed([...names.slice(0, most - 1), counted(names.length - most + 1, other)]);
}

const DIGITS = new Intl.NumberFormat('en', { maximumFractionDigits: 2 });
const LISTS = {
  and: new Intl.ListFormat('en-GB', { type: 'conjunction' }),
  or: new Intl.ListFormat('en-GB', { type: 'disjunction' }),
};
