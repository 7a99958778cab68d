import type { IncomingMessage } from 'node:http';
import type { Duplex } from 'node:stream';
import type { News } from '@warledger/shared/6-app/host/contract';
import { WebSocketServer } from 'ws';

/**
 * Tells every tab what any of them has done. These are WebSockets because a browser allows a host only six ordinary
 * connections, which six tabs of server-sent events would use up.
 */
export class NewsSockets {
  /** A tab has nothing to say on this line. */
  private readonly sockets = new WebSocketServer({ noServer: true, maxPayload: 1 });

  join(request: IncomingMessage, socket: Duplex, head: Buffer): void {
    this.sockets.handleUpgrade(request, socket, head, (tab) => tab.on('error', () => tab.terminate()));
  }

  tell(news: News): void {
    const text = JSON.stringify(news);
    for (const tab of this.sockets.clients) tab.send(text);
  }

  close(): void {
    for (const tab of this.sockets.clients) tab.terminate();
    this.sockets.close();
  }
}
