import type { Id } from '@warledger/shared/1-core/values/ids';
import type { PhaseLog } from '@warledger/shared/2-rules/engine/log';
import { mapOf } from '@warledger/shared/3-war/map/records';
import { battleOnShow, battleView, type TableView, warView } from '@warledger/shared/5-papers/reports/table-view';
import { readPhases } from '../../3-session/index/read-report';
import { confirmInStep } from '../../3-session/mirror/following';
import { useSession } from '../../3-session/mirror/session';
import { withExploredImage } from '../map/image/explored-image';
import { joinChannel } from './channel';
import { keepShowing, useShowing } from './showing';

/** Sends the players' view after every change, from the time that a display first answers. */
export function feedTable(): void {
  let watched = false;
  let turn = 0;
  const publish = async (): Promise<void> => {
    if (!watched) return;
    const [mine, asOf] = [++turn, Date.now()];
    // A blank display is better than a stale one, which could show what the GM has just hidden.
    const view = await currentView().catch(() => null);
    // A tab that is behind catches up, and then publishes again.
    if ((await confirmInStep()) && mine === turn) send({ type: 'view', view, asOf });
  };
  const send = joinChannel(({ type }) => {
    if (type !== 'watching') return;
    watched = true;
    void publish();
  });
  keepShowing();
  useShowing.subscribe(publish);
  useSession.subscribe(publish);
  send({ type: 'call' });
}

async function currentView(): Promise<TableView | null> {
  const { file, war } = useSession.getState();
  if (!file) return null;
  const { shared, looked } = useShowing.getState();
  const battle = battleOnShow(war, shared, looked);
  const image = mapOf(war)?.image;
  const view = battle
    ? battleView(war, battle, await sinceLastPlayed(war.get(battle.progressId).phases))
    : warView(war);
  return { ...view, map: view.map && (await withExploredImage(view.map, image)) };
}

/** The latest phase with the rulings that followed it. If a ruling cleared the news, the players would know of it. */
async function sinceLastPlayed(ids: readonly Id<'phase'>[]): Promise<PhaseLog[]> {
  const logs: PhaseLog[] = [];
  for (const id of ids.toReversed()) {
    logs.unshift(...(await readPhases([id])));
    if (!logs[0]?.ruling) break;
  }
  return logs;
}
