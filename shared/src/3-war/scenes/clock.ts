import { counted } from '../../1-core/text/format';

export const ROUNDS_IN_MINUTE = 10;
export const ROUNDS_IN_HOUR = 60 * ROUNDS_IN_MINUTE;

/** A span of rounds as a GM would say it, such as "1 hour 10 minutes" or "3 rounds". */
export function spanOf(rounds: number): string {
  const parts: [number, string][] = [
    [Math.floor(rounds / ROUNDS_IN_HOUR), 'hour'],
    [Math.floor((rounds % ROUNDS_IN_HOUR) / ROUNDS_IN_MINUTE), 'minute'],
    [rounds % ROUNDS_IN_MINUTE, 'round'],
  ];
  const words = parts.filter(([count]) => count > 0).map(([count, unit]) => counted(count, unit));
  return words.join(' ') || 'no time';
}
