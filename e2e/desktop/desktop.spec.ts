import { once } from 'node:events';
import { readdir, readFile, writeFile } from 'node:fs/promises';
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

function recentFiles({ driver }: App<DesktopDriver>) {
  return driver.electron.evaluate(({ Menu }) =>
    Menu.getApplicationMenu()
      ?.getMenuItemById('recent')
      ?.submenu?.items.map(({ toolTip }) => toolTip),
  );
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
    await expect.poll(() => recentFiles(desktop)).toContain(exported.path);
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

test('with no campaign open the app quits, and can be started again', async ({ desktop }) => {
  for (const leave of ['closing the window', 'Quit']) {
    await (await desktop.start()).getByRole('button', { name: /sample war/i }).waitFor();
    const { electron } = desktop.driver;
    const ended = once(electron.process(), 'exit');
    await electron.evaluate(({ app, BrowserWindow }, leave) => {
      setImmediate(() => (leave === 'Quit' ? app.quit() : BrowserWindow.getAllWindows()[0]?.close()));
    }, leave);
    expect(await ended, leave).toEqual([0, null]);
  }
});

test('a week is closed, shown at the table, printed, and each kind of file is opened and saved', async ({
  desktop,
}) => {
  await startOnSmallWar(desktop);
  const { page, electron } = desktop.driver;
  const click = (name: string | RegExp) => page.getByRole('button', { name, exact: true }).first().click();

  await test.step('a roster comes in through the system’s dialog, and goes out as CSV', async () => {
    const roster = join(desktop.folder, 'roster.csv');
    await writeFile(roster, 'Name,Size,HD,AC\nPikes,V,2,14\n');
    await desktop.go('/army');
    await click(/^Import/);
    await desktop.chooseFile(roster, () => click(/^Choose a file/));
    await page
      .getByRole('dialog')
      .getByRole('button', { name: /^Import 1/ })
      .click();
    await expect(page.getByRole('link', { name: 'Pikes' })).toBeVisible();
    expect((await desktop.savedFile(() => click(/^Export/))).text).toContain('Pikes');
  });

  await test.step('a week closes, and the menu’s Undo opens it again', async () => {
    await desktop.go('/');
    await click('Close the week');
    await click('Close week 1');
    await click('Done');
    const date = page.getByRole('navigation', { name: 'Screens' });
    await expect(date).toContainText('Week 2');
    await desktop.driver.pickMenu('undo');
    await expect(date).toContainText('Week 1');
  });

  await test.step('the table display follows the war, and each window has a zoom of its own', async () => {
    await click('Table display');
    const display = await desktop.openedWindow(() => click('Open the players’ window'));
    await expect(display.getByRole('heading', { level: 1 })).toHaveText(SMALL_WAR);
    await click('Done');
    const zoom = (name: string, level: number) =>
      electron.evaluate(
        ({ webContents }, { name, level }) => {
          const pages = ['index', 'table'].map((each) =>
            webContents.getAllWebContents().find((contents) => contents.getURL().includes(`${each}.html`)),
          );
          pages[name === 'index' ? 0 : 1]?.setZoomLevel(level);
          return pages.map((contents) => contents?.getZoomLevel());
        },
        { name, level },
      );
    expect(await zoom('table', 2)).toEqual([0, 2]);
    expect(await zoom('index', -1)).toEqual([-1, 2]);
    await zoom('index', 0);
    await display.close();
  });

  await test.step('Print asks the system for the paper that was chosen', async () => {
    await desktop.go('/history');
    await click('Print');
    await page.getByRole('menuitem', { name: 'Treasury statement' }).click();
    for (const paper of ['A4', 'Letter']) {
      await page.getByRole('radiogroup', { name: 'Paper' }).getByText(paper).click();
      await expect(page.getByRole('region', { name: 'Preview' })).toContainText('Aldmark');
      const print = page.getByRole('dialog').getByRole('button', { name: 'Print', exact: true });
      expect(await desktop.driver.printedPaper(() => print.click())).toBe(paper);
    }
    await page.keyboard.press('Escape');
  });

  await test.step('the File menu opens a campaign where it lies, and imports a copy of it', async () => {
    const exported = await desktop.savedFile(() => desktop.driver.pickMenu('export'));
    await desktop.chooseFile(exported.path, () => desktop.driver.pickMenu('open'));
    await expect.poll(() => recentFiles(desktop)).toContain(exported.path);
    await desktop.chooseFile(exported.path, () => desktop.driver.pickMenu('import'));
    await expect
      .poll(async () => (await readdir(desktop.library)).filter((name) => name.endsWith('.warledger')))
      .toHaveLength(2);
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
      void contents?.executeJavaScript(`warledger.call('campaign.revision', {}).then(({ value }) => {
        warledger.call('campaign.undo', { campaign: value, revision: value.revision });
        document.title = 'Quit now';
      })`);
    });
    await closed;
    await desktop.start();
    await expect(
      desktop.page.getByRole('button', { name: 'Redo: Rename the campaign Before the crash' }),
    ).toBeVisible();
  });
});
