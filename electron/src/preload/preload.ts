import type { Host, HostEvent } from '@warledger/shared/6-app/host/contract';
import { contextBridge, ipcRenderer } from 'electron';
import { EVENT_CHANNEL, REQUEST_CHANNEL } from '../desktop/channels';
import { keepOwnZoom } from './zoom';

const TEXT_FIELD = ':is(input, textarea):read-write';

const listeners = new Set<(event: HostEvent) => void>();

/** The menu has one Undo and one Redo. While the GM is typing they belong to the text, not to the war. */
function editedText(event: HostEvent): boolean {
  if (event.type !== 'menu' || (event.command !== 'undo' && event.command !== 'redo')) return false;
  if (!document.activeElement?.matches(TEXT_FIELD)) return false;
  document.execCommand(event.command);
  return true;
}

ipcRenderer.on(EVENT_CHANNEL, (_, event: HostEvent) => {
  if (!editedText(event)) for (const listener of listeners) listener(event);
});

const bridge: Omit<Host, 'kind'> = {
  call: (name, payload) => ipcRenderer.invoke(REQUEST_CHANNEL, name, payload),
  listen(listener) {
    listeners.add(listener);
    return () => void listeners.delete(listener);
  },
};

addEventListener('DOMContentLoaded', keepOwnZoom);
contextBridge.exposeInMainWorld('warledger', bridge);
