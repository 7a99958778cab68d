import type { TableView } from '@warledger/shared/5-papers/reports/table-view';

type TableMessage =
  /** The GM's window has just loaded, and asks whether a display is open. */
  | { type: 'call' }
  | { type: 'watching' }
  /** The view is null while no campaign is open. `asOf` is the time at which its tab read the campaign. */
  | { type: 'view'; view: TableView | null; asOf: number };

/** The one link between the GM's window and the players' display. Returns the way to send. */
export function joinChannel(hear: (message: TableMessage) => void): (message: TableMessage) => void {
  const channel = new BroadcastChannel('warledger-table');
  channel.addEventListener('message', (event) => hear(event.data));
  return (message) => channel.postMessage(message);
}
