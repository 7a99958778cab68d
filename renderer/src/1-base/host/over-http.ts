import type { Result } from '@warledger/shared/1-core/values/result';
import {
  BYTES_TYPE,
  type HostEvent,
  type Payload,
  type Replies,
  type RequestName,
} from '@warledger/shared/6-app/host/contract';

const RECONNECT_MS = 1000;
const UNANSWERED = 'Warledger’s host does not answer. Start it again, and open the address that it prints.';

const listeners = new Set<(event: HostEvent) => void>();
let dialled = false;

/** The secret is the first part of the page's path, which the hash routes leave alone. */
function pathTo(end: string): string {
  return `/${location.pathname.split('/')[1]}/${end}`;
}

export async function callOverHttp<N extends RequestName>(name: N, payload: Payload<N>): Promise<Result<Replies[N]>> {
  try {
    const response = await fetch(pathTo('call'), {
      method: 'POST',
      headers: { 'Content-Type': 'application/json' },
      body: JSON.stringify({ name, payload }),
    });
    if (response.headers.get('Content-Type') === BYTES_TYPE) {
      return { ok: true, value: new Uint8Array(await response.arrayBuffer()) as Replies[N] };
    }
    if (response.ok) return await response.json();
    return { ok: false, failure: { kind: 'failed', message: await response.text() } };
  } catch {
    return { ok: false, failure: { kind: 'unanswered', message: UNANSWERED } };
  }
}

export function listenOverHttp(listener: (event: HostEvent) => void): () => void {
  if (!dialled) dial();
  dialled = true;
  listeners.add(listener);
  return () => listeners.delete(listener);
}

function dial(): void {
  const tell = (event: HostEvent): void => {
    for (const listener of listeners) listener(event);
  };
  const socket = new WebSocket(`ws://${location.host}${pathTo('events')}`);
  socket.onopen = () => tell({ type: 'connected' });
  socket.onmessage = ({ data }) => tell(JSON.parse(data));
  socket.onclose = () => {
    tell({ type: 'disconnected' });
    setTimeout(dial, RECONNECT_MS);
  };
}
