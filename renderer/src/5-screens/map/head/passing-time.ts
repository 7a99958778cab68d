import type { War } from '@warledger/shared/3-war/campaign/war';
import { cautionsOnAdvancing } from '@warledger/shared/4-time/schedule/actions';
import { create } from 'zustand';
import { isDialogOpen } from '../../../2-kit/dialogs';
import { useSession } from '../../../3-session/mirror/session';
import { passOneDay } from '../../../4-parts/time/AdvanceDialog';

/** Long enough for the counters to reach their new hexes. */
const DAY_MS = 550;

interface Passing {
  /** Set while the days run on by themselves. */
  run: AbortController | null;
  /** What the last day brought. It is news for as long as the war stands as that day left it. */
  news: { war: War; sentences: string[] } | null;
}

export const usePassing = create<Passing>(() => ({ run: null, news: null }));

/** Resolves with whether the day passed, and brought nothing to decide. */
export async function nextDay(overrule?: string[]): Promise<boolean> {
  const sentences = await passOneDay({ overrule });
  if (sentences) usePassing.setState({ news: { war: useSession.getState().war, sentences } });
  return sentences?.length === 0;
}

/** A day at a time, so that the columns are seen to move, until something happens or an Upkeep is due. */
export async function runToNextEvent(): Promise<void> {
  if (usePassing.getState().run) return;
  const run = new AbortController();
  usePassing.setState({ run });
  let overruled: string[] = [];
  while (!run.signal.aborted && (await nextDay(overruled))) {
    const { war } = useSession.getState();
    overruled = cautionsOnAdvancing(war);
    await new Promise((resolve) => setTimeout(resolve, DAY_MS));
    // The GM has undone the day, or turned to something else.
    if (war !== useSession.getState().war || isDialogOpen()) break;
  }
  if (usePassing.getState().run === run) stopRunning();
}

export function stopRunning(): void {
  usePassing.getState().run?.abort();
  usePassing.setState({ run: null });
}
