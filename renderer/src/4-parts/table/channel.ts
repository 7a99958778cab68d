import type { Point } from '@warledger/shared/1-core/hexes/plane';
import type { Aim, TablePicture } from './picture';

type TableMessage =
  /** The GM's window has just loaded, and asks whether a display is open. */
  | { type: 'call' }
  | { type: 'watching' }
  /** The size of the display's window. */
  | { type: 'size'; size: Point }
  | ({ type: 'view' } & TablePicture)
  | { type: 'aim'; aim: Aim };

/** The one link between the GM's window and the players' display. Returns the way to send. */
export function joinChannel(hear: (message: TableMessage) => void): (message: TableMessage) => void {
  const channel = new BroadcastChannel('warledger-table');
  channel.addEventListener('message', (event) => hear(event.data));
  return (message) => channel.postMessage(message);
}
