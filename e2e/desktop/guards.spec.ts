import { once } from 'node:events';
import { createServer } from 'node:http';
import type { AddressInfo } from 'node:net';
import { join } from 'node:path';
import type { Host } from '@warledger/shared/6-app/host/contract';
import { ROOT } from '../../scripts/steps/project.js';
import { expect, test } from '../harness/test';
import { startOnSmallWar } from './small-war';

declare const warledger: { call(name: string, payload: unknown): ReturnType<Host['call']> };

// One start of Electron serves every step, since a start is slow where it is emulated.
test('a page is confined to the app', async ({ desktop }) => {
  await startOnSmallWar(desktop);
  const { page, electron } = desktop.driver;

  let connections = 0;
  const server = createServer((_, response) => response.end('reached')).on('connection', () => connections++);
  await once(server.listen(0, '127.0.0.1').unref(), 'listening');
  const outside = `http://127.0.0.1:${(server.address() as AddressInfo).port}/`;

  await test.step('it has the bridge, and nothing of Node', async () => {
    const names = await page.evaluate(() => ({
      node: ['require', 'process', 'Buffer', 'ipcRenderer'].filter((name) => name in window),
      bridge: Object.keys(warledger),
      secure: isSecureContext,
    }));
    expect(names).toEqual({ node: [], bridge: ['call', 'listen'], secure: true });
    const preferences = await electron.evaluate(({ webContents }) =>
      webContents.getAllWebContents().map((contents) => Reflect.get(contents, 'getLastWebPreferences').call(contents)),
    );
    expect(preferences).toMatchObject([{ sandbox: true, contextIsolation: true, nodeIntegration: false }]);
  });

  await test.step('an unknown request, a bad payload and an unlisted path are refused', async () => {
    const replies = await page.evaluate(
      (path) =>
        Promise.all([
          warledger.call('constructor', {}),
          warledger.call('history.week', { week: 'one' }),
          warledger.call('library.open', { path }),
        ]),
      join(desktop.folder, 'unlisted.warledger'),
    );
    expect(replies).toMatchObject(Array(3).fill({ ok: false, failure: { kind: 'refused' } }));
  });

  await test.step('permissions are refused and the spellchecker is off', async () => {
    expect(await page.evaluate(() => Notification.requestPermission())).toBe('denied');
    const state = await page.evaluate(async () => (await navigator.permissions.query({ name: 'geolocation' })).state);
    expect(state).toBe('denied');
    expect(await electron.evaluate(({ session }) => session.defaultSession.isSpellCheckerEnabled())).toBe(false);
  });

  await test.step('the table window has no bridge', async () => {
    const table = await desktop.openedWindow(() => page.evaluate(() => warledger.call('table.open', {})));
    await table.waitForURL('**/table.html');
    expect(await table.evaluate(() => 'warledger' in window)).toBe(false);
    await table.close();
  });

  expect(desktop.faults).toEqual([]);

  await test.step('any other window is turned away at the gate', async () => {
    const reply = await electron.evaluate(
      async ({ BrowserWindow }, preload) => {
        const stranger = new BrowserWindow({ show: false, webPreferences: { preload } });
        await stranger.loadURL('app://warledger/table.html');
        const reply = await stranger.webContents.executeJavaScript("warledger.call('library.list', {})");
        stranger.destroy();
        return reply;
      },
      join(ROOT, 'dist/preload/preload.cjs'),
    );
    expect(reply).toMatchObject({ ok: false, failure: { message: 'Only the main window may ask this of Warledger.' } });
  });

  await test.step('the content policy stops inline script and requests', async () => {
    const outcome = await page.evaluate(async (outside) => {
      document.body.append(Object.assign(document.createElement('script'), { text: 'window.ran = true' }));
      return { ran: 'ran' in window, fetched: await fetch(outside, { mode: 'no-cors' }).then(Boolean, () => false) };
    }, outside);
    expect(outcome).toEqual({ ran: false, fetched: false });
  });

  await test.step('behind it the session cancels requests, and behind that no address resolves', async () => {
    const errors = await electron.evaluate(
      ({ session }, outside) =>
        Promise.all(
          [session.defaultSession, session.fromPartition('unguarded')].map((each) =>
            each.fetch(outside).then(String, (error) => error.message),
          ),
        ),
      outside,
    );
    expect(errors).toEqual(['net::ERR_BLOCKED_BY_CLIENT', 'net::ERR_NAME_NOT_RESOLVED']);
  });

  await test.step('it opens no window and goes nowhere', async () => {
    expect(await page.evaluate((outside) => window.open(outside), outside)).toBeNull();
    const prevented = await electron.evaluate(async ({ BrowserWindow }, outside) => {
      const [window, ...others] = BrowserWindow.getAllWindows();
      if (!window || others.length > 0) throw new Error('There should be one window.');
      return new Promise((resolve) => {
        window.webContents.once('will-frame-navigate', (event) => resolve(event.defaultPrevented));
        void window.webContents.executeJavaScript(`location.href = '${outside}'`);
      });
    }, outside);
    expect(prevented).toBe(true);
    expect(await page.evaluate(() => location.origin)).toBe('app://warledger');
  });

  expect(connections).toBe(0);
  server.close();
  // Each refusal above was reported in the page's console.
  desktop.faults.length = 0;
});
