import { type ChildProcess, spawn } from 'node:child_process';
import { once } from 'node:events';
import { join } from 'node:path';
import { createInterface } from 'node:readline';
import { type Browser, type BrowserContext, chromium, type Page } from 'playwright/test';
import { provideChromium } from '../../scripts/steps/chromium.js';
import { ROOT } from '../../scripts/steps/project.js';
import { ACTION_LIMIT_MS, type Driver, type Trigger, type Watch, WINDOW_SIZE } from './driver';

declare global {
  interface Window {
    printedPage?: string;
  }
}

export function launchChromium(): Promise<Browser> {
  return chromium.launch({ executablePath: provideChromium(), args: ['--disable-gpu', '--disable-quic'] });
}

export async function addressOf(server: ChildProcess): Promise<string> {
  for await (const line of server.stdout ? createInterface(server.stdout) : []) {
    const address = /http:\/\/127\.0\.0\.1:\S+/.exec(line);
    if (address) return address[0];
  }
  throw new Error('The browser host ended without printing its address.');
}

/** Stands in for the print dialog, keeping the page as it was at that moment. */
function recordPrinting(): void {
  window.print = () => {
    dispatchEvent(new Event('beforeprint'));
    const copy = document.documentElement.cloneNode(true) as HTMLElement;
    for (const script of copy.querySelectorAll('script')) script.remove();
    window.printedPage = `<!doctype html>${copy.outerHTML}`;
    dispatchEvent(new Event('afterprint'));
  };
}

/** The browser host in a process of its own, seen through Chromium. */
export class BrowserDriver implements Driver {
  private constructor(
    private readonly server: ChildProcess,
    readonly context: BrowserContext,
    readonly page: Page,
  ) {}

  static async start(browser: Browser, library: string, watch: Watch): Promise<BrowserDriver> {
    const server = spawn(process.execPath, [join(ROOT, 'dist/cli/warledger.js')], {
      env: { ...process.env, WARLEDGER_HOST: 'browser', WARLEDGER_LIBRARY: library, WARLEDGER_PORT: '0' },
      stdio: ['ignore', 'pipe', 'inherit'],
    });
    try {
      const address = await addressOf(server);
      const context = await browser.newContext({
        viewport: WINDOW_SIZE,
        locale: 'en-US',
        reducedMotion: 'reduce',
        permissions: ['clipboard-read', 'clipboard-write'],
      });
      context.setDefaultTimeout(ACTION_LIMIT_MS);
      watch(context, new URL(address).origin);
      await context.addInitScript(recordPrinting);
      const page = await context.newPage();
      await page.goto(address);
      return new BrowserDriver(server, context, page);
    } catch (error) {
      server.kill();
      throw error;
    }
  }

  async saveFile(folder: string, trigger: Trigger): Promise<string> {
    const [download] = await Promise.all([this.page.waitForEvent('download'), trigger()]);
    const path = join(folder, download.suggestedFilename());
    await download.saveAs(path);
    return path;
  }

  async savePdf(folder: string, trigger: Trigger): Promise<string> {
    await this.page.evaluate(() => delete window.printedPage);
    await trigger();
    const body = await (await this.page.waitForFunction(() => window.printedPage)).jsonValue();
    const sheet = await this.context.newPage();
    const address = new URL('printed.html', this.page.url()).href;
    await sheet.route(address, (route) => route.fulfill({ body, contentType: 'text/html; charset=utf-8' }));
    await sheet.emulateMedia({ media: 'print' });
    await sheet.goto(address);
    await sheet.evaluate(() => document.fonts.ready);
    const path = join(folder, 'printed.pdf');
    await sheet.pdf({ path, preferCSSPageSize: true, printBackground: true });
    await sheet.close();
    return path;
  }

  async chooseFile(path: string, trigger: Trigger): Promise<void> {
    const [chooser] = await Promise.all([this.page.waitForEvent('filechooser'), trigger()]);
    await chooser.setFiles(path);
  }

  quit(): Promise<void> {
    return this.end('SIGTERM');
  }

  kill(): Promise<void> {
    return this.end('SIGKILL');
  }

  private async end(signal: NodeJS.Signals): Promise<void> {
    await this.context.close();
    if (this.server.kill(signal)) await once(this.server, 'exit');
  }
}
