// Two decimals at most, as the app prints them: "2.000" is two thousand to half of the world, so it is not read as 2.
const PRINTED = /^([-−–+]?)(\d{1,3}(?:,\d{3})+|\d*)(\.\d{1,2}|½)?$/;

/**
 * Reads a number as `plain` and `signed` print it, or as it is typed without commas. A `measure` such as `%` may follow it.
 * Null for anything else.
 */
export function readNumber(text: string, measure = ''): number | null {
  const bare = measure ? text.trim().replace(new RegExp(`${measure}$`), '') : text;
  const [, sign = '', digits = '', fraction = ''] = PRINTED.exec(bare.trim()) ?? [];
  if (digits + fraction === '' || /^0\d*,/.test(digits)) return null;
  const size = Number(digits.replaceAll(',', '') + fraction.replace('½', '.5'));
  return sign === '' || sign === '+' || size === 0 ? size : -size;
}

export function notANumber(text: string): string {
  return `“${text.trim()}” is not a number like 1,000 or 2.5`;
}
