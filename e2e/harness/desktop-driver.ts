import { execFile } from 'node:child_process';
import { readdir } from 'node:fs/promises';
import { createRequire } from 'node:module';
import { join } from 'node:path';
import { promisify } from 'node:util';
import type { MenuCommand } from '@warledger/shared/6-app/host/contract';
import { _electron, type BrowserContext, type ElectronApplication, expect, type Page } from 'playwright/test';
import { ROOT } from '../../scripts/steps/project.js';
import { ACTION_LIMIT_MS, type Driver, type Trigger, type Watch, WINDOW_SIZE } from './driver';

const START_LIMIT_MS = 180_000;

/** The real Electron app. Only the system's own dialogs, which no test can click, are answered for it. */
export class DesktopDriver implements Driver {
  private constructor(
    readonly electron: ElectronApplication,
    readonly context: BrowserContext,
    readonly page: Page,
    private readonly options: { args: string[]; env: Record<string, string> },
  ) {}

  static async start(library: string, profile: string, watch: Watch): Promise<DesktopDriver> {
    const options = {
      args: [ROOT, `--user-data-dir=${profile}`],
      env: { ...process.env, WARLEDGER_LIBRARY: library },
    };
    const electron = await _electron.launch(options);
    const context = electron.context();
    context.setDefaultTimeout(2 * ACTION_LIMIT_MS);
    watch(context, 'app://warledger');
    try {
      const page = await electron.firstWindow({ timeout: START_LIMIT_MS });
      await page.setViewportSize(WINDOW_SIZE);
      await page.emulateMedia({ reducedMotion: 'reduce' });
      await page.waitForURL('app://warledger/**');
      return new DesktopDriver(electron, context, page, options);
    } catch (error) {
      electron.process().kill('SIGKILL');
      throw error;
    }
  }

  async saveFile(folder: string, trigger: Trigger): Promise<string> {
    await this.electron.evaluate(({ dialog }, folder) => {
      dialog.showSaveDialog = async (...args: unknown[]) => {
        const { defaultPath = '' } = args.at(-1) as Electron.SaveDialogOptions;
        return { canceled: false, filePath: `${folder}/${defaultPath.split(/[\\/]/).at(-1)}` };
      };
    }, folder);
    await trigger();
    // A file is written under a hidden name, and renamed when whole.
    const saved = async (): Promise<string> => (await readdir(folder)).find((name) => !name.startsWith('.')) ?? '';
    await expect.poll(saved, { timeout: 2 * ACTION_LIMIT_MS }).not.toBe('');
    return join(folder, await saved());
  }

  savePdf(folder: string, trigger: Trigger): Promise<string> {
    return this.saveFile(folder, trigger);
  }

  async chooseFile(path: string, trigger: Trigger): Promise<void> {
    await this.electron.evaluate(({ dialog }, path) => {
      dialog.showOpenDialog = async () => ({ canceled: false, filePaths: [path] });
    }, path);
    this.page.removeAllListeners('filechooser');
    this.page.once('filechooser', (chooser) => void chooser.setFiles(path));
    await trigger();
  }

  /** Stands in for the system's print dialog, and returns the paper that it was asked for. */
  async printedPaper(trigger: Trigger): Promise<unknown> {
    const asked = await this.electron.evaluateHandle(({ webContents }) => ({
      paper: new Promise((resolve) => {
        for (const contents of webContents.getAllWebContents()) {
          contents.print = (options, done) => {
            resolve(options?.pageSize);
            done?.(true, '');
          };
        }
      }),
    }));
    await trigger();
    return asked.evaluate(({ paper }) => paper);
  }

  /** Picks an item of the native menu, which lies outside the page. */
  async pickMenu(id: MenuCommand): Promise<void> {
    await this.electron.evaluate(({ Menu }, id) => Menu.getApplicationMenu()?.getMenuItemById(id)?.click(), id);
  }

  /** Starts the app a second time, as a double click on a file does, and waits for that copy to end. */
  async startAgain(file: string): Promise<void> {
    const program: string = createRequire(import.meta.url)('electron');
    await promisify(execFile)(program, [...this.options.args, file], { env: this.options.env });
  }

  quit(): Promise<void> {
    return this.electron.close();
  }

  async kill(): Promise<void> {
    const closed = this.electron.waitForEvent('close');
    process.kill(await this.electron.evaluate(() => process.pid), 'SIGKILL');
    await closed;
  }
}
