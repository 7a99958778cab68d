import type { Point } from '@warledger/shared/1-core/hexes/plane';
import type { Id } from '@warledger/shared/1-core/values/ids';
import type { PhaseLog } from '@warledger/shared/2-rules/engine/log';
import { mapOf } from '@warledger/shared/3-war/map/records';
import { battleOnShow, battleView, warView } from '@warledger/shared/5-papers/reports/table-view';
import { deepEqual } from 'fast-equals';
import { create } from 'zustand';
import { readPhases } from '../../3-session/index/read-report';
import { confirmInStep } from '../../3-session/mirror/following';
import { useSession } from '../../3-session/mirror/session';
import { withExploredImage } from '../map/image/explored-image';
import { joinChannel } from './channel';
import { NO_PICTURE, SHEET, type TablePicture } from './picture';
import { keepShowing, useShowing } from './showing';

interface Fed {
  picture: TablePicture;
  /** Of the display's window, or of a usual one until that has been opened. */
  size: Point;
  /** Set once a display has answered, or the GM has looked at the miniature. Until then no view is made. */
  watched: boolean;
}

/** What the display was last sent, for the GM's miniature. */
export const useFed = create<Fed>(() => ({ picture: NO_PICTURE, size: SHEET, watched: false }));

export function watchFeed(): void {
  useFed.setState({ watched: true });
}

/** Sends the players' view after every change, from the time that it is first watched. */
export function feedTable(): void {
  let turn = 0;
  const publish = async (): Promise<void> => {
    if (!useFed.getState().watched) return;
    const [mine, asOf] = [++turn, Date.now()];
    // A blank display is better than a stale one, which could show what the GM has just hidden.
    const picture = { ...(await currentPicture().catch(() => NO_PICTURE)), asOf };
    // A tab that is behind catches up, and then publishes again.
    if (!(await confirmInStep()) || mine !== turn) return;
    send({ type: 'aim', aim: useShowing.getState().aim });
    send({ type: 'view', ...picture });
    useFed.setState({ picture });
  };
  const send = joinChannel((message) => {
    if (message.type === 'size') useFed.setState({ size: message.size });
    if (message.type !== 'watching') return;
    if (useFed.getState().watched) void publish();
    else watchFeed();
  });
  keepShowing();
  useFed.subscribe(({ watched }, before) => watched && !before.watched && publish());
  useShowing.subscribe(({ aim, ...rest }, { aim: _, ...before }) => {
    if (deepEqual(rest, before)) send({ type: 'aim', aim });
    else void publish();
  });
  useSession.subscribe(publish);
  send({ type: 'call' });
}

async function currentPicture(): Promise<Omit<TablePicture, 'asOf'>> {
  const { file, war } = useSession.getState();
  const { shared, looked, choice } = useShowing.getState();
  if (!file) return NO_PICTURE;
  const battle = choice === 'automatic' && battleOnShow(war, shared, looked);
  const image = mapOf(war)?.image;
  const view = battle
    ? battleView(war, battle, await sinceLastPlayed(war.get(battle.progressId).phases))
    : warView(war);
  const page = choice !== 'automatic' ? choice : battle ? 'battle' : view.map ? 'map' : 'armies';
  return { view: { ...view, map: view.map && (await withExploredImage(view.map, image)) }, page };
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
