import { readFile, writeFile } from 'node:fs/promises';
import { join } from 'node:path';
import type { App } from '../harness/app';
import type { DesktopDriver } from '../harness/desktop-driver';
import { expect, test } from '../harness/test';
import { SMALL_WAR, startOnSmallWar } from './small-war';

function windowOf({ driver }: App<DesktopDriver>) {
  return driver.electron.evaluate(({ BrowserWindow }) => {
    const [window] = BrowserWindow.getAllWindows();
    return { title: window?.getTitle(), bounds: window?.getNormalBounds() };
  });
}

async function beginRenaming({ page }: App<DesktopDriver>) {
  await page.getByRole('button', { name: /^Campaign:/ }).click();
  await page.getByRole('menuitem', { name: 'Rename the campaign' }).click();
  return page.getByLabel('Campaign name');
}

async function rename(desktop: App<DesktopDriver>, name: string) {
  const field = await beginRenaming(desktop);
  await field.fill(name);
  await field.press('Enter');
  await expectCampaign(desktop, name);
}

function expectCampaign({ page }: App<DesktopDriver>, name: string) {
  return expect(page.getByRole('button', { name: `Campaign: ${name}`, exact: true })).toBeVisible();
}

// Each test is a string of steps, since a start of Electron is slow where it is emulated.
test('a campaign is changed, found again after a restart, printed, exported and opened by a double click', async ({
  desktop,
}) => {
  await startOnSmallWar(desktop);
  await rename(desktop, 'Salt & Iron');

  await test.step('the menu’s Undo and Redo edit the text in a field, and otherwise the war', async () => {
    const field = await beginRenaming(desktop);
    await field.press('End');
    await desktop.page.keyboard.insertText(' II');
    await desktop.driver.pickMenu('undo');
    await expect(field).toHaveValue('Salt & Iron');
    await desktop.driver.pickMenu('redo');
    await expect(field).toHaveValue('Salt & Iron II');
    await desktop.page.getByRole('button', { name: 'Cancel' }).click();
    await expect(field).toBeHidden();
    await desktop.driver.pickMenu('undo');
    await expectCampaign(desktop, SMALL_WAR);
  });

  await test.step('a restart keeps the campaign, its Redo and the window’s place', async () => {
    const bounds = { x: 30, y: 40, width: 1000, height: 650 };
    await desktop.driver.electron.evaluate(
      ({ BrowserWindow }, to) => BrowserWindow.getAllWindows()[0]?.setBounds(to),
      bounds,
    );
    await expect.poll(() => windowOf(desktop)).toMatchObject({ bounds });
    await desktop.restart();
    await expectCampaign(desktop, SMALL_WAR);
    expect(await windowOf(desktop)).toMatchObject({ bounds });
    await desktop.driver.pickMenu('redo');
    await expectCampaign(desktop, 'Salt & Iron');
    await expect
      .poll(() => windowOf(desktop))
      .toMatchObject({ title: expect.stringMatching(/Salt & Iron.*Warledger/) });
  });

  await test.step('a document is saved as a PDF, and copied', async () => {
    const click = (name: string) => desktop.page.getByRole('button', { name, exact: true }).click();
    await desktop.go('/history');
    await click('Print');
    await desktop.page.getByRole('menuitem', { name: 'Treasury statement' }).click();
    await expect(desktop.page.getByRole('region', { name: 'Preview' })).toContainText('Aldmark');
    const pdf = await desktop.savedPdf(() => click('Save as PDF'));
    expect(pdf.text).toMatch(/Aldmark.*20/);
    expect(pdf.text).toContain('Page 1 of 1');
    expect(pdf.text).not.toContain('War room');
    await click('Copy as Markdown');
    await expect
      .poll(() => desktop.driver.electron.evaluate(({ clipboard }) => clipboard.readText()))
      .toMatch(/^# .*Aldmark/s);
    await desktop.page.keyboard.press('Escape');
    await expect(desktop.page.getByRole('dialog')).toBeHidden();
  });

  const exported = await desktop.savedFile(() => desktop.driver.pickMenu('export'));
  expect(exported.name).toMatch(/^Salt & Iron.*\.warledger$/);

  await test.step('a second start hands its file to the first, and the file becomes a recent one', async () => {
    await rename(desktop, 'The original');
    await desktop.driver.startAgain(exported.path);
    await expectCampaign(desktop, 'Salt & Iron');
    const recent = () =>
      desktop.driver.electron.evaluate(({ Menu }) =>
        Menu.getApplicationMenu()
          ?.getMenuItemById('recent')
          ?.submenu?.items.map(({ toolTip }) => toolTip),
      );
    await expect.poll(recent).toContain(exported.path);
  });

  await test.step('a file that is no campaign, opened as macOS does it, is refused by name and left alone', async () => {
    const letter = join(desktop.folder, 'letter.warledger');
    await writeFile(letter, 'Dear Duke,\n');
    await desktop.driver.electron.evaluate(
      ({ app }, path) => app.emit('open-file', { preventDefault() {} }, path),
      letter,
    );
    await expect(desktop.page.getByRole('alert').filter({ hasText: 'letter.warledger' })).toBeVisible();
    expect(await readFile(letter, 'utf8')).toBe('Dear Duke,\n');
    await expectCampaign(desktop, 'Salt & Iron');
  });
});

test('nothing is lost when the window crashes, or the app quits in the middle of an action', async ({ desktop }) => {
  await startOnSmallWar(desktop);
  await rename(desktop, 'Before the crash');
  const { electron } = desktop.driver;

  await test.step('the window comes back by itself', async () => {
    await electron.evaluate(async ({ BrowserWindow }) => {
      const contents = BrowserWindow.getAllWindows()[0]?.webContents;
      if (!contents) throw new Error('There is no window.');
      process.kill(contents.getOSProcessId(), 'SIGKILL');
      await new Promise<void>((resolve) => contents.once('did-finish-load', () => resolve()));
    });
    // Playwright does not take up a crashed page again, so the main process reads it.
    const text = () =>
      electron.evaluate(({ BrowserWindow }) =>
        BrowserWindow.getAllWindows()[0]?.webContents.executeJavaScript('document.body.innerText'),
      );
    await expect.poll(text).toMatch(/Before the crash.*was reopened/s);
  });

  await test.step('an action that has reached the host is finished before the app ends', async () => {
    const closed = electron.waitForEvent('close');
    await electron.evaluate(({ app, BrowserWindow }) => {
      const contents = BrowserWindow.getAllWindows()[0]?.webContents;
      // Messages from a page arrive in order, so the Undo is in the host's queue when this one is heard.
      contents?.once('page-title-updated', () => app.quit());
      void contents?.executeJavaScript("warledger.call('campaign.undo', {}); document.title = 'Quit now'");
    });
    await closed;
    await desktop.start();
    await expect(
      desktop.page.getByRole('button', { name: 'Redo: Rename the campaign Before the crash' }),
    ).toBeVisible();
  });
});
