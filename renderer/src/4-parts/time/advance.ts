import { daysToUpkeep } from '@warledger/shared/3-war/calendar/dates';
import type { ChronicleEntry } from '@warledger/shared/3-war/campaign/chronicle';
import { troubleAhead } from '@warledger/shared/4-time/outlook/preview';
import { cautionsOnAdvancing } from '@warledger/shared/4-time/schedule/actions';
import type { InputOf } from '@warledger/shared/6-app/registry/actions';
import { type ActOptions, act } from '../../3-session/mirror/act';
import { onUpdate, useSession } from '../../3-session/mirror/session';

export type AdvanceChoices = Required<Pick<InputOf<'time.advance'>, 'defaults' | 'release' | 'keepForaging'>>;

/** Why time stopped. `ahead` is trouble that the coming Upkeep would bring, and that can still be mended. */
export interface Stop {
  reasons: string[];
  ahead: boolean;
}

/** Gathers what is written in the chronicle while `work` goes on, newest first. The index may be far behind it. */
export async function withNews<T>(work: () => Promise<T>): Promise<[T, ChronicleEntry[]]> {
  const news = new Map<string, ChronicleEntry>();
  const stopListening = onUpdate(({ change }) => {
    for (const id of change.del) news.delete(id);
    for (const record of change.put) if ('topic' in record) news.set(record.id, record);
  });
  return [await work().finally(stopListening), [...news.values()].reverse()];
}

/** Moves time to a day, a stored week at a time. The GM has seen the first Upkeep's preview, and any open battle. */
export async function advanceTo(until: number, choices: AdvanceChoices, signal: AbortSignal): Promise<Stop> {
  const options: ActOptions = {
    overrule: cautionsOnAdvancing(useSession.getState().war),
    onRollTheRest: () => {
      options.typed = { answers: [], ask: false };
    },
  };
  for (let previewed = true; !signal.aborted; previewed = false) {
    const { war } = useSession.getState();
    const days = until - war.day;
    if (days <= 0) break;
    const trouble = previewed || choices.defaults || days < daysToUpkeep(war.day) ? [] : troubleAhead(war);
    if (trouble.length > 0) return { reasons: trouble, ahead: true };
    const done = await act('time.advance', { from: war.day, days, ...choices }, options);
    if (!done) break;
    if (!choices.defaults && done.value.decisions.length > 0) return { reasons: done.value.decisions, ahead: false };
  }
  return { reasons: [], ahead: false };
}
