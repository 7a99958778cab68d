import { battleOnShow, battleView, type TableView, warView } from '@warledger/shared/reports/table-view';
import { readPhases } from '../history/read-report';
import { useSession } from '../session/session';
import { joinChannel } from './channel';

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
  const battle = battleOnShow(war, battleOnScreen());
  if (!battle) return warView(war);
  return battleView(war, battle, await readPhases(war.get(battle.fray).phases.slice(-1)));
}
