import { weekOf } from '@warledger/shared/calendar/dates';
import type { Id } from '@warledger/shared/campaign/ids';
import type { War } from '@warledger/shared/campaign/war';
import { counted } from '@warledger/shared/figures/format';
import { type Outlook, outlooksOf } from '@warledger/shared/upkeep/outlook';
import { useWar } from '../session/hooks';

/** The mirror is new after every action, so all who ask in between share one reckoning. */
const reckoned = new WeakMap<War, Outlook[]>();

export function useOutlooks(): Outlook[] {
  const war = useWar();
  const outlooks = reckoned.get(war) ?? outlooksOf(war);
  reckoned.set(war, outlooks);
  return outlooks;
}

export function useOutlook(polity: Id<'polity'>): Outlook | undefined {
  return useOutlooks().find((outlook) => outlook.polity.id === polity);
}

/** "this week", or "in week 31, 4 weeks off". */
export function inWeek(war: War, week: number): string {
  const off = week - weekOf(war.day);
  return off === 0 ? 'this week' : `in week ${week}, ${off === 1 ? 'the next' : `${counted(off, 'week')} off`}`;
}
