import { counted, listed } from '../../1-core/text/format';
import { groupedBy } from '../../1-core/values/groups';
import { dayAndMonthOf } from '../../3-war/calendar/dates';
import type { War } from '../../3-war/campaign/war';
import { type Item, MAX_HEADLINE_LENGTH } from './records';

/** A lighter item is offered to the GM, but is not ticked. */
export const WORTH_PRINTING = 30;

const NAMES_TOLD = 5;
const FADING = 4;

export function dated(war: War, day: number, text: string): string {
  return `${dayAndMonthOf(war.settings.calendar, day)} — ${text}`;
}

/** Undefined if the sentence is too long to be one. */
export function headlineOf(sentence: string): string | undefined {
  return sentence.length <= MAX_HEADLINE_LENGTH ? sentence.replace(/\.$/, '') : undefined;
}

export function aFew(names: readonly string[]): string {
  const counts = groupedBy(names, (name) => name);
  const told = [...counts].slice(0, NAMES_TOLD);
  const others = names.length - told.reduce((sum, [, same]) => sum + same.length, 0);
  return listed([
    ...told.map(([name, { length }]) => (length > 1 ? `${name} ×${length}` : name)),
    ...(others > 0 ? [counted(others, 'other')] : []),
  ]);
}

/** Each of a run of like items, oldest first, weighs less than the one after it, so that no one sort fills the page. */
export function fading(items: readonly Item[]): Item[] {
  return items.map((item, place) => ({ ...item, weight: item.weight - FADING * (items.length - 1 - place) }));
}

const CHECK = /(\w+ check): (?:rolled [^,()]*(?:\(typed\)[^,()]*)?(?:,\d[^,()]*)*|0, in anarchy)/.source;
const ASIDE = new RegExp(` \\(${CHECK}\\)`, 'g');
const VERDICT = new RegExp(`${CHECK}, a (pass|failure)\\.`, 'g');

/** A newspaper tells how a check went, and leaves its sum to the chronicle. */
export function withoutSums(text: string): string {
  return text
    .replace(ASIDE, '')
    .replace(
      VERDICT,
      (_, check: string, verdict: string) => `The ${check} ${verdict === 'pass' ? 'passes' : 'fails'}.`,
    );
}
