import { once } from 'node:events';
import { mkdirSync, symlinkSync, writeFileSync } from 'node:fs';
import { request } from 'node:http';
import { join } from 'node:path';
import { text } from 'node:stream/consumers';
import { describe, expect, it, onTestFinished } from 'vitest';
import { WebSocket } from 'ws';
import { writeCampaign } from '../testing/campaigns';
import { scratchFolder } from '../testing/scratch';
import { startBrowserHost } from './server';

const LIST = JSON.stringify({ name: 'library.list', payload: {} });

async function start() {
  const folder = scratchFolder();
  const [pages, library] = [join(folder, 'pages'), join(folder, 'library')];
  mkdirSync(join(pages, 'assets'), { recursive: true });
  mkdirSync(library);
  for (const page of ['index.html', 'table.html', 'assets/app.js', '../private.html'])
    writeFileSync(join(pages, page), page);
  const { url, close } = await startBrowserHost({ pages, library, port: 0 });
  onTestFinished(close);
  const { hostname, port, pathname: home } = new URL(url);

  // Not fetch, which would tidy the path and set Host itself.
  async function send(path, { body, headers } = {}) {
    const sent = request({ hostname, port, path, headers, method: body === undefined ? 'GET' : 'POST', agent: false });
    const [response] = await once(sent.end(body), 'response');
    return { status: response.statusCode, headers: response.headers, body: await text(response) };
  }
  const call = async (name, payload) =>
    JSON.parse((await send(`${home}call`, { body: JSON.stringify({ name, payload }) })).body);
  return { folder, library, url, home, send, call };
}

describe('the browser host', () => {
  it('serves the screens and the contract on the loopback, behind a secret that is new at each start', async () => {
    const [first, second] = [await start(), await start()];
    expect(first.url).toMatch(/^http:\/\/127\.0\.0\.1:\d+\/[\w-]{32}\/$/);
    expect((await first.send(first.home)).body).toBe('index.html');
    expect(await first.call('library.list', {})).toEqual({ ok: true, value: [] });
    expect((await first.send(`${second.home}call`, { body: LIST })).status).toBe(403);
  });

  it('carries an attachment there and back', async () => {
    const { call, url } = await start();
    const { value: campaign } = await call('library.create', {
      name: 'First',
      polities: [{ name: 'Aldmark', treasury: 20 }],
    });
    const base64 = Buffer.from(Array.from({ length: 70_000 }, (_, at) => at % 256)).toString('base64');
    const { value: added } = await call('attachment.add', { campaign, base64 });
    const body = JSON.stringify({ name: 'attachment.read', payload: { campaign, ...added } });
    const reply = await fetch(`${url}call`, { method: 'POST', body });
    expect(reply.headers.get('Content-Type')).toBe('application/octet-stream');
    expect(Buffer.from(await reply.arrayBuffer()).toString('base64')).toBe(base64);
  });

  it.each(['/', '/index.html', '/call', '/wrong/call', '/assets/../call'])(
    'refuses %s, which lacks the secret',
    async (path) => {
      const { send } = await start();
      expect([(await send(path)).status, (await send(path, { body: LIST })).status]).toEqual([403, 403]);
    },
  );

  it.each([{ Host: 'elsewhere.example' }, { Origin: 'http://elsewhere.example' }, { Origin: 'null' }])(
    'refuses %j even with the secret',
    async (headers) => {
      const { send, home } = await start();
      expect((await send(`${home}call`, { body: LIST, headers })).status).toBe(403);
    },
  );

  it('tells its tabs what happens, and nobody who could not call it', async () => {
    const { url, call } = await start();
    const dial = (path, headers) => new WebSocket(new URL(path, url), { headers });
    for (const [path, headers] of [
      ['/events'],
      ['events', { Origin: 'null' }],
      ['events', { Host: 'elsewhere.example' }],
    ]) {
      await expect(once(dial(path, headers), 'open')).rejects.toThrow('403');
    }
    const tab = dial('events');
    await once(tab, 'open');
    const beginning = { name: 'War', polities: [{ name: 'Aldmark', treasury: 0 }] };
    const [[news]] = await Promise.all([once(tab, 'message'), call('library.create', beginning)]);
    expect(JSON.parse(news)).toEqual({ type: 'switched' });
  });

  it('lets the GM’s page call its host, and the players’ page call nothing', async () => {
    const { send, home } = await start();
    const policyOf = async (path) => (await send(path)).headers['content-security-policy'];
    expect(await policyOf(home)).toMatch(/^default-src 'none'; script-src 'self';.* connect-src 'self';/);
    expect(await policyOf('/table.html')).toContain("connect-src 'none'");
    expect((await send('/assets/app.js')).body).toBe('assets/app.js');
  });

  it.each(['../private.html', '..%2Fprivate.html', 'assets/%2e%2e/%2e%2e/private.html', '..\\private.html'])(
    'serves nothing outside its pages (%s)',
    async (path) => {
      const { send, home } = await start();
      expect([403, 404]).toContain((await send(`${home}${path}`)).status);
    },
  );

  it('opens and removes nothing outside its library', async () => {
    const { folder, library, call } = await start();
    const outside = writeCampaign(folder);
    symlinkSync(outside, join(library, 'link.warledger'));
    for (const path of [outside, `${library}/../war.warledger`, join(library, 'link.warledger')]) {
      for (const name of ['library.open', 'library.remove']) {
        expect((await call(name, { path })).failure.message).toContain('is not in the library');
      }
    }
    const saved = await call('file.save', { fileName: '../ledger.csv', text: 'a' });
    expect(saved.value).toEqual({ kind: 'download', fileName: '_ledger.csv', text: 'a' });
  });

  it('refuses a request that is malformed or too large, and goes on', async () => {
    const { send, call, home } = await start();
    expect((await send(`${home}call`, { body: '{' })).status).toBe(400);
    expect((await send(`${home}call`, { body: '', headers: { 'Content-Length': 1e9 } })).status).toBe(413);
    expect((await call('library.list', {})).ok).toBe(true);
  });
});
