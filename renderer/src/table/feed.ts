import type { Id } from '@warledger/shared/campaign/ids';
import { battleOnShow, battleView, type TableView, warView } from '@warledger/shared/reports/table-view';
import { create } from 'zustand';
import { readPhases } from '../history/read-report';
import { useSession } from '../session/session';
import { joinChannel } from './channel';

/** Battles that the players have no part in, and that the GM is showing them all the same. */
export const useSharedBattles = create<{ ids: Id<'battle'>[] }>(() => ({ ids: [] }));

/** Sends the players' view after every change, from the time that a display first answers. */
export function feedTable(): void {
  let watched = false;
  let turn = 0;
  const publish = async (): Promise<void> => {
    if (!watched) return;
    const mine = ++turn;
    // A blank display is better than a stale one, which could show what the GM has just hidden.
    const view = await currentView().catch(() => null);
    if (mine === turn) send({ type: 'view', view });
  };
  const send = joinChannel(({ type }) => {
    if (type !== 'watching') return;
    watched = true;
    void publish();
  });
  useSession.subscribe(({ war }, before) => {
    // An id means another battle in another campaign, and after an undo.
    const ids =
      war.campaign === before.war.campaign ? useSharedBattles.getState().ids.filter((id) => war.find(id)) : [];
    if (ids.length < useSharedBattles.getState().ids.length) useSharedBattles.setState({ ids });
  });
  useSharedBattles.subscribe(publish);
  useSession.subscribe(publish);
  addEventListener('hashchange', publish);
  send({ type: 'call' });
}

export function battleOnScreen(): string | undefined {
  return /battle:\d+/.exec(location.hash)?.[0];
}

async function currentView(): Promise<TableView | null> {
  const { file, war } = useSession.getState();
  if (!file) return null;
  const battle = battleOnShow(war, useSharedBattles.getState().ids, battleOnScreen());
  if (!battle) return warView(war);
  return battleView(war, battle, await readPhases(war.get(battle.fray).phases.slice(-1)));
}
