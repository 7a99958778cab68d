import { daysToMonthEnd, daysToUpkeep } from '../../3-war/calendar/dates';
import type { Draft } from '../../3-war/campaign/draft';
import type { War } from '../../3-war/campaign/war';
import type { Payday, PayTerms } from '../../3-war/upkeep/payday';

/** What the GM chooses before time passes. */
export interface Choices extends Pick<PayTerms, 'release'> {
  /** Declare Live off the Land again for those who have it declared. */
  keepForaging: boolean;
}

/** All that differs between time that is played and time that is foreseen. */
export interface Passage extends Choices, PayTerms {
  /** Is given each polity's Upkeep, to post it or to note it. */
  enter(payday: Payday): void;
  /** Turns are played out as they close. Otherwise `turns` foresees their money, and no sheet changes. */
  playsTurns?: boolean;
  /** Battles that the GM leaves to themselves are fought. No look ahead guesses how they end. */
  fightsBattles?: boolean;
  /** Columns meet nobody, as a day of arrival assumes. */
  enemiesAside?: boolean;
}

/** What a look ahead asks about. */
export type LookAheadTopic = 'money' | 'arrivals';

export interface Step {
  name: string;
  /** A weekly or a monthly step falls on the last day of its week or month. */
  every: 'day' | 'week' | 'month';
  /** Gives a sentence for each thing that the GM should see. Time then stops as the day ends. */
  // biome-ignore lint/suspicious/noConfusingVoidType: most steps never stop time, and need not say so
  run(war: Draft, passage: Passage): string[] | void;
  /** The questions whose answers it can change. A look ahead at any other leaves it out. */
  bearsOn?: readonly LookAheadTopic[];
  /**
   * The first day on which a look ahead must run it. It need not look beyond `limit`.
   * Without this, it is run each time that it falls due, which is right but slower.
   */
  quietUntil?(war: War, passage: Passage, limit: number): number;
  /** What it does in so many whole weeks, all of them quiet. Without this, it does nothing in them. */
  skip?(war: Draft, passage: Passage, weeks: number): void;
}

/** The day on which a step next falls, which may be today. */
export function dueDay({ day, settings }: War, { every }: Step): number {
  if (every === 'day') return day;
  return day - 1 + (every === 'week' ? daysToUpkeep(day) : daysToMonthEnd(settings.calendar, day));
}

/** Runs the steps that fall today, in their order. Gives what the GM should see before more time passes. */
export function passDay(war: Draft, steps: readonly Step[], passage: Passage): string[] {
  const due = steps.filter((step) => dueDay(war, step) === war.day);
  return due.flatMap((step) => step.run(war, passage) ?? []);
}
