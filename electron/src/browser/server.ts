import { randomBytes, timingSafeEqual } from 'node:crypto';
import { once } from 'node:events';
import { createServer, type IncomingMessage, type Server } from 'node:http';
import type { AddressInfo } from 'node:net';
import { json } from 'node:stream/consumers';
import { CALLING_CONTENT_POLICY, CONTENT_POLICY } from '@warledger/shared/6-app/host/content-policy';
import { BYTES_TYPE } from '@warledger/shared/6-app/host/contract';
import { MAX_FILE_BYTES } from '@warledger/shared/6-app/journal/lines';
import { z } from 'zod';
import { causeOf, tryTo } from '../files/disk';
import { findLibrary } from '../files/library-place';
import { codeOf } from '../files/patience';
import { CampaignHost } from '../host/campaign-host';
import { NewsSockets } from './news-line';
import { readPage } from './pages';

interface BrowserHostOptions {
  /** The folder of built screens. */
  pages: string;
  library?: string;
  /** 0 takes any free port. */
  port?: number;
}

interface BrowserHost {
  url: string;
  host: CampaignHost;
  close(): Promise<void>;
}

interface Reply {
  status: number;
  type: string;
  body: string | Uint8Array;
  policy?: string;
}

const LOOPBACK = '127.0.0.1';
/** A browser keeps its index by port, so the same one is used whenever it is free. */
const USUAL_PORT = 47_570;
const LAST_PORT = 65_535;
/** An imported campaign travels as a JSON string, which can double its size. */
const MAX_REQUEST_BYTES = 2 * MAX_FILE_BYTES;

const callSchema = z.object({ name: z.string(), payload: z.unknown() });

/** Serves the screens and the host contract on this machine alone, to whoever holds the address that it returns. */
export async function startBrowserHost(options: BrowserHostOptions): Promise<BrowserHost> {
  const line = new NewsSockets();
  const host = new CampaignHost({ library: options.library ?? findLibrary(), tell: (news) => line.tell(news) });
  const secret = randomBytes(24).toString('base64url');
  const server = createServer();
  const port = await listen(server, options.port ?? portFromEnvironment());

  /** The path that a request may have, or its refusal. */
  function admit(request: IncomingMessage): string | Reply {
    const { host: authority, origin } = request.headers;
    if (authority !== `${LOOPBACK}:${port}` && authority !== `localhost:${port}`) return plain(403, 'Wrong host.');
    if (origin !== undefined && origin !== `http://${authority}`) return plain(403, 'Wrong origin.');
    const address = `http://${authority}${request.url}`;
    if (!URL.canParse(address)) return plain(400, 'That is no address.');
    const { pathname } = new URL(address);
    const [, first = '', ...rest] = pathname.split('/');
    const trusted = isSecret(first, secret);
    const path = trusted ? rest.join('/') || 'index.html' : pathname.slice(1);
    // The players' window must not hold the secret, so its page and the app's own code are served without it.
    if (!trusted && path !== 'table.html' && !path.startsWith('assets/')) {
      return plain(403, 'Open the whole address that Warledger printed. It is new at each start.');
    }
    return path;
  }

  async function route(request: IncomingMessage): Promise<Reply> {
    const path = admit(request);
    if (typeof path !== 'string') return path;
    if (path === 'call' && request.method === 'POST') return call(host, request);
    const page = request.method === 'GET' || request.method === 'HEAD' ? await readPage(options.pages, path) : null;
    if (!page) return plain(404, 'There is no such page.');
    return { status: 200, ...page, policy: path === 'index.html' ? CALLING_CONTENT_POLICY : CONTENT_POLICY };
  }

  server.on('request', async (request, response) => {
    const { status, type, body, policy } = await route(request).catch((error) => plain(400, causeOf(error)));
    response.writeHead(status, {
      'Content-Type': type,
      'Content-Security-Policy': policy ?? CONTENT_POLICY,
      'Cache-Control': 'no-store',
      'Cross-Origin-Resource-Policy': 'same-origin',
      'Referrer-Policy': 'strict-origin',
      'X-Content-Type-Options': 'nosniff',
    });
    response.end(body);
  });

  server.on('upgrade', (request, socket, head) => {
    if (admit(request) === 'events') line.join(request, socket, head);
    else socket.on('error', () => undefined).end('HTTP/1.1 403 Forbidden\r\n\r\n', () => socket.destroy());
  });

  return {
    url: `http://${LOOPBACK}:${port}/${secret}/`,
    host,
    async close(): Promise<void> {
      server.close();
      await host.close();
      line.close();
      server.closeAllConnections();
    },
  };
}

async function call(host: CampaignHost, request: IncomingMessage): Promise<Reply> {
  // Node reads no more than the declared length, so checking that is enough.
  const length = Number(request.headers['content-length']);
  if (Number.isNaN(length)) return plain(411, 'A request must state its length.');
  if (length > MAX_REQUEST_BYTES) return plain(413, 'That request is too large.');
  const { name, payload } = callSchema.parse(await json(request));
  const reply = await host.answer(name, payload);
  if (reply.ok && reply.value instanceof Uint8Array) return { status: 200, type: BYTES_TYPE, body: reply.value };
  return { status: 200, type: 'application/json', body: JSON.stringify(reply) };
}

function plain(status: number, body: string): Reply {
  return { status, type: 'text/plain; charset=utf-8', body };
}

function isSecret(offered: string, secret: string): boolean {
  const [a, b] = [Buffer.from(offered), Buffer.from(secret)];
  return a.length === b.length && timingSafeEqual(a, b);
}

function portFromEnvironment(): number | undefined {
  const text = process.env.WARLEDGER_PORT?.trim();
  if (!text) return undefined;
  if (/^\d+$/.test(text) && Number(text) <= LAST_PORT) return Number(text);
  throw new Error(`WARLEDGER_PORT must be a number from 0 to ${LAST_PORT}, not “${text}”.`);
}

function listen(server: Server, port: number | undefined): Promise<number> {
  return tryTo(`listen on port ${port ?? USUAL_PORT}`, async () => {
    try {
      await once(server.listen(port ?? USUAL_PORT, LOOPBACK), 'listening');
    } catch (error) {
      if (port !== undefined || codeOf(error) !== 'EADDRINUSE') throw error;
      await once(server.listen(0, LOOPBACK), 'listening');
    }
    return (server.address() as AddressInfo).port;
  });
}
