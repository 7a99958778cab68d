import { readdir, readFile, writeFile } from 'node:fs/promises';
import { join } from 'node:path';
import type { Locator } from 'playwright/test';
import type { App } from './harness/app';
import { expect, test } from './harness/test';

const campaignMenu = (app: App): Locator => app.page.getByRole('button', { name: /^Campaign:/ });
const click = (app: App, name: string | RegExp): Promise<void> => app.page.getByRole('button', { name }).click();

async function choose(app: App, item: RegExp): Promise<void> {
  await campaignMenu(app).click();
  await app.page.getByRole('menuitem', { name: item }).click();
}

async function askToRename(app: App, name: string): Promise<void> {
  await choose(app, /^Rename/);
  await app.page.getByLabel('Campaign name').fill(name);
  await app.page.keyboard.press('Enter');
}

async function rename(app: App, name: string): Promise<void> {
  await askToRename(app, name);
  await expect(campaignMenu(app)).toHaveText(name);
}

async function campaignFiles(app: App): Promise<string[]> {
  const names = await readdir(app.library);
  return names.filter((name) => name.endsWith('.warledger')).map((name) => join(app.library, name));
}

async function openSample(app: App): Promise<string> {
  await app.openSample();
  const [path = ''] = await campaignFiles(app);
  return path;
}

test('a campaign is exported and imported, and another kind of file is refused by name', async ({ app }) => {
  const name = 'Orrin’s "Wolves" & <b>Sons</b>, 狼';
  await app.openSample();
  await rename(app, name);
  const exported = await app.savedFile(() => choose(app, /^Export/));
  expect(exported.name).toBe('Orrin’s _Wolves_ & _b_Sons_b_, 狼 export.warledger');
  await choose(app, /library/);

  const foreign = join(app.folder, 'shopping.warledger');
  await writeFile(foreign, 'eggs\n');
  await app.chooseFile(foreign, () => click(app, /^Import/));
  await expect(app.page.getByText('shopping.warledger is not a Warledger campaign')).toBeVisible();

  await app.chooseFile(exported.path, () => click(app, /^Import/));
  await expect(campaignMenu(app)).toHaveText(name);
  expect(await campaignFiles(app)).toHaveLength(2);
});

test('a killed app loses nothing, and reports a torn line', async ({ app }) => {
  const path = await openSample(app);
  await rename(app, 'Acknowledged');
  await app.kill();
  await writeFile(path, '{"sum":"0a1b', { flag: 'a' });
  await app.start();
  await expect(campaignMenu(app)).toHaveText('Acknowledged');
  await expect(app.page.getByText('was cut off')).toBeVisible();
  await click(app, 'Dismiss');
  await rename(app, 'Carried on');
});

test('a damaged file opens read-only, and a backup brings the rest back', async ({ app }) => {
  const path = await openSample(app);
  await rename(app, 'Before the damage');
  await rename(app, 'After the damage');
  await app.quit();
  const damaged = (await readFile(path, 'utf8')).replace('After the damage', 'Affer the damage');
  await writeFile(path, damaged);

  await app.start();
  await expect(campaignMenu(app)).toHaveText('Before the damage');
  await expect(app.page.getByText('is damaged at line')).toBeVisible();
  await app.expectAccessible();
  await click(app, 'Backups');
  await app.expectAccessible();
  await click(app, /^Restore .*After the damage/);
  await expect(campaignMenu(app)).toHaveText('After the damage (restored)');
  expect(await readFile(path, 'utf8')).toBe(damaged);
});

test('a file replaced while it is open is left alone, and play goes on in a copy', async ({ app }) => {
  const path = await openSample(app);
  const theirs = await readFile(path, 'utf8');
  await rename(app, 'Mine');
  await writeFile(path, theirs);

  await askToRename(app, 'Not saved');
  await expect(app.page.getByText('has been changed by another program')).toBeVisible();
  await app.expectAccessible();
  await click(app, 'Go on in a copy');
  await expect(app.page.getByRole('dialog')).toHaveCount(0);
  await expect(campaignMenu(app)).toHaveText('Mine (copy)');
  await rename(app, 'Saved');
  expect(await readFile(path, 'utf8')).toBe(theirs);
});

test('the war goes on in a new volume, which a full file offers', async ({ app, host }) => {
  const path = await openSample(app);
  await rename(app, 'Long');
  const first = await readFile(path, 'utf8');
  if (host === 'browser') {
    // The host's own tests fill a file.
    const json = { ok: false, failure: { kind: 'full', message: 'It has reached 250 MB.' } };
    await app.page.route('**/call', (route) =>
      route.request().postData()?.includes('Not saved') ? route.fulfill({ json }) : route.fallback(),
    );
    await askToRename(app, 'Not saved');
    await expect(app.page.getByText('It has reached 250 MB.')).toBeVisible();
  } else await choose(app, /new volume/);
  await click(app, 'Begin a new volume');
  await expect(campaignMenu(app)).toHaveText('Long, volume 2');
  await expect(app.page.getByText('The war so far is in Long.')).toBeVisible();
  await rename(app, 'Saved');
  expect(await readFile(path, 'utf8')).toBe(first);
});

test('the index is thrown away under a running app, and the chronicle comes back from the file', async ({ app }) => {
  await app.openSample();
  const lately = app.page.locator('section', { has: app.page.getByRole('heading', { name: 'Lately' }) });
  await expect(lately).toContainText(/\d/);
  await app.settle();
  const before = (await lately.textContent()) ?? '';
  await app.page.evaluate(async () => {
    for (const { name = '' } of await indexedDB.databases()) {
      await new Promise((deleted) => indexedDB.deleteDatabase(name).addEventListener('success', deleted));
    }
  });
  await rename(app, 'Saved without it');
  await app.page.reload();
  await expect(campaignMenu(app)).toHaveText('Saved without it');
  await expect(lately).toHaveText(before);
});

test('Type dice outlasts a restart, on whatever port', async ({ app }) => {
  await app.openSample();
  await app.page.getByRole('switch', { name: 'Type dice' }).click();
  await expect.poll(() => readdir(app.library)).toContain('.preferences.json');
  await app.restart();
  await expect(app.page.getByRole('switch', { name: 'Type dice' })).toBeChecked();
});

test('a second tab follows the first, and catches up after it was cut off', async ({ app, host }) => {
  test.skip(host !== 'browser', 'The desktop app has one window for the GM.');
  await app.openSample();
  const tab = await app.driver.context.newPage();
  let deaf = false;
  await tab.routeWebSocket(/events$/, (line) => line.connectToServer().onMessage((news) => deaf || line.send(news)));
  await tab.goto(app.page.url());
  const title = tab.getByRole('button', { name: /^Campaign:/ });
  await title.waitFor();
  await rename(app, 'Followed');
  await expect(title).toHaveText('Followed');

  deaf = true;
  await rename(app, 'Missed');
  await tab.getByRole('button', { name: /^Undo/ }).click();
  await expect(tab.getByText('The campaign has moved on')).toBeVisible();
  await expect(title).toHaveText('Missed');

  deaf = false;
  await choose(app, /library/);
  await click(app, 'New campaign');
  await app.page.getByLabel('Campaign name').fill('Another');
  for (const row of [1, 2])
    await app.page
      .getByRole('group', { name: `Polity ${row}` })
      .getByLabel('Name')
      .fill(`Realm ${row}`);
  const treasury = app.page.getByLabel('Treasury').first();
  await treasury.fill('2.000');
  await click(app, 'Begin the war');
  await expect(app.page.getByText('“2.000” is not a number')).toBeVisible();
  await treasury.fill('2,000');
  await click(app, 'Begin the war');
  await expect(title).toHaveText('Another');
  await expect(tab.getByRole('main')).toContainText('2,000');

  await app.page.route('**/call', async (route) => {
    if (route.request().postDataJSON().name !== 'campaign.act') return route.continue();
    await route.fetch();
    await route.fulfill({ body: '{"ok":tr' });
  });
  await askToRename(app, 'In doubt');
  await expect(app.page.getByText('may or may not have been saved')).toBeVisible();
  await expect(title).toHaveText('In doubt');
});
