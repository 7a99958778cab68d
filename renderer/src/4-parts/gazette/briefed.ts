import { DAYS_IN_WEEK } from '@warledger/shared/3-war/calendar/dates';
import { lastEvening } from '@warledger/shared/5-papers/gazette/records';
import { create } from 'zustand';
import { useSession } from '../../3-session/mirror/session';
import { forgetUnsent, keepUnsent, readUnsent } from '../../3-session/mirror/unsent';

const BRIEFED = 'briefed:';

/** The day of the war on which the campaign was opened, while its briefing is to be shown. */
export const useBriefing = create<{ day: number | null }>(() => ({ day: null }));

useSession.subscribe(({ file, war }, before) => {
  if (!file || (before.file && war.campaign === before.war.campaign)) return;
  const evening = lastEvening(war);
  // A GM who has played on for a week without ending an evening knows better than its briefing.
  const isDue = evening && war.day - evening.day < DAYS_IN_WEEK && readUnsent(BRIEFED) !== evening.number;
  useBriefing.setState({ day: isDue ? war.day : null });
});

export function noteBriefed(evening: number): void {
  keepUnsent(BRIEFED, evening);
}

export function closeBriefing(): void {
  useBriefing.setState({ day: null });
}

/** An evening has just ended, and its briefing is for the next start. */
export function holdBriefing(): void {
  closeBriefing();
  forgetUnsent(BRIEFED);
}
