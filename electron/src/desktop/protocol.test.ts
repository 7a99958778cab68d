import { mkdirSync, mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { afterAll, expect, it } from 'vitest';
import { answerPage } from './protocol';

const folder = mkdtempSync(join(tmpdir(), 'warledger-'));
const pages = join(folder, 'renderer');
mkdirSync(pages);
writeFileSync(join(pages, 'index.html'), 'the page');
writeFileSync(join(folder, 'main.js'), 'not a page');
afterAll(() => rmSync(folder, { recursive: true }));

it('serves a page under a policy that allows no request and no inline script', async () => {
  const reply = await answerPage(pages, 'app://warledger/index.html#/army');
  expect(await reply.text()).toBe('the page');
  expect(reply.headers.get('Content-Security-Policy').split('; ')).toEqual(
    expect.arrayContaining(["default-src 'none'", "script-src 'self'", "connect-src 'none'"]),
  );
});

it.each([
  'app://warledger/missing.js',
  'app://warledger/../main.js',
  'app://warledger/..%2Fmain.js',
  'app://warledger/..\\main.js',
  'app://other/index.html',
])('has nothing at %s', async (address) => {
  expect((await answerPage(pages, address)).status).toBe(404);
});
