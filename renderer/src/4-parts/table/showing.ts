import type { Grid } from '@warledger/shared/1-core/hexes/grid';
import type { Id } from '@warledger/shared/1-core/values/ids';
import { mapOf } from '@warledger/shared/3-war/map/records';
import { deepEqual } from 'fast-equals';
import { create } from 'zustand';
import { onUpdate, useSession } from '../../3-session/mirror/session';
import { type Aim, NO_AIM, type TablePage } from './picture';

/** The usual choice shows a battle while there is one, and otherwise the map, or the armies if there is none. */
export type ChosenPage = 'automatic' | Exclude<TablePage, 'battle'>;

/** What the GM has done that decides what is on the display. Every tab holds the same, so they feed it alike. */
interface Showing {
  /** Battles that the players have no part in, and that the GM is showing them all the same. */
  shared: Id<'battle'>[];
  /** The battles that the GM has had on screen, latest first. */
  looked: string[];
  choice: ChosenPage;
  aim: Aim;
}

export const useShowing = create<Showing>(() => ({ shared: [], looked: [], choice: 'automatic', aim: NO_AIM }));

const tabs = new BroadcastChannel('warledger-showing');

export function shareBattle(battle: Id<'battle'>, shown: boolean): void {
  const others = useShowing.getState().shared.filter((id) => id !== battle);
  change({ shared: shown ? [...others, battle] : others });
}

export function choosePage(choice: ChosenPage): void {
  change({ choice });
}

export function aimDisplay(fields: Partial<Aim>): void {
  change({ aim: { ...useShowing.getState().aim, ...fields } });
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
  let aimedAt: Grid | null | undefined;
  useSession.subscribe(({ file, war }, before) => {
    if (before.file && (!file || war.campaign !== before.war.campaign)) change({ shared: [], aim: NO_AIM });
    // The mirror is changed in place, so the grid that was aimed at has to be remembered.
    const grid = file && mapOf(war)?.grid;
    if (aimedAt && !deepEqual(grid, aimedAt)) change({ aim: NO_AIM });
    aimedAt = grid;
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
