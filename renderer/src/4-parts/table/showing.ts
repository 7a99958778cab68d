import type { Id } from '@warledger/shared/1-core/values/ids';
import { create } from 'zustand';
import { onUpdate, useSession } from '../../3-session/mirror/session';

/** What the GM has done that decides which battle is on the display. Every tab holds the same, so they feed it alike. */
interface Showing {
  /** Battles that the players have no part in, and that the GM is showing them all the same. */
  shared: Id<'battle'>[];
  /** The battles that the GM has had on screen, latest first. */
  looked: string[];
}

export const useShowing = create<Showing>(() => ({ shared: [], looked: [] }));

const tabs = new BroadcastChannel('warledger-showing');

export function shareBattle(battle: Id<'battle'>, shown: boolean): void {
  const others = useShowing.getState().shared.filter((id) => id !== battle);
  change({ shared: shown ? [...others, battle] : others });
}

export function battleOnScreen(): string | undefined {
  return /battle:\d+/.exec(location.hash)?.[0];
}

export function keepShowing(): void {
  tabs.addEventListener('message', ({ data }: MessageEvent<Showing | 'ask'>) => {
    if (data !== 'ask') useShowing.setState(data);
    else tabs.postMessage(useShowing.getState());
  });
  tabs.postMessage('ask');
  useShowing.setState(withBattleOnScreen());
  for (const event of ['hashchange', 'focus']) addEventListener(event, () => change(withBattleOnScreen()));

  // An id means another battle after an undo, and in another campaign.
  onUpdate(({ change: { del } }) => {
    for (const id of useShowing.getState().shared) if (del.includes(id)) shareBattle(id, false);
  });
  useSession.subscribe(({ file, war }, before) => {
    if (before.file && (!file || war.campaign !== before.war.campaign)) change({ shared: [] });
  });
}

function withBattleOnScreen(): Pick<Showing, 'looked'> {
  const [battle, { looked }] = [battleOnScreen(), useShowing.getState()];
  return { looked: battle ? [battle, ...looked.filter((id) => id !== battle)] : looked };
}

function change(fields: Partial<Showing>): void {
  useShowing.setState(fields);
  tabs.postMessage(useShowing.getState());
}
