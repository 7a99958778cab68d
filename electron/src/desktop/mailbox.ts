import type { HostEvent } from '@warledger/shared/6-app/host/contract';
import type { WebContents } from 'electron';
import { EVENT_CHANNEL } from './channels';

type Send = (event: HostEvent) => void;

/** Sends events to a page, and holds them while it is loading, when no one would hear. */
export function mailbox(contents: WebContents): Send {
  let held: HostEvent[] | undefined = [];
  const hold = (): void => {
    held ??= [];
  };
  contents.on('render-process-gone', hold);
  contents.on('did-navigate', hold);
  contents.on('did-finish-load', () => {
    for (const event of held ?? []) contents.send(EVENT_CHANNEL, event);
    held = undefined;
  });
  return (event) => {
    if (held) held.push(event);
    else if (!contents.isDestroyed()) contents.send(EVENT_CHANNEL, event);
  };
}
