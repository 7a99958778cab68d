import { randomUUID } from 'node:crypto';
import { mkdir, mkdtemp, readFile, writeFile } from 'node:fs/promises';
import { basename, join } from 'node:path';
import { AxeBuilder } from '@axe-core/playwright';
import { withAttachments } from '@warledger/shared/6-app/journal/attachments';
import { writeJournal } from '@warledger/shared/6-app/journal/write';
import type { Playthrough } from '@warledger/shared/6-app/registry/playthrough';
import { type BrowserContext, expect, type Page } from 'playwright/test';
import { extractText } from 'unpdf';
import { hashOf, storedAttachment } from '../../electron/src/files/attachments';
import { findCutOff } from './cut-off';
import type { Driver, Trigger, Watch } from './driver';

interface SavedFile {
  path: string;
  name: string;
  text: string;
}

export interface SavedPdf {
  path: string;
  /** The text of each page, and of all of them, with every run of white space made one space. */
  pages: string[];
  text: string;
}

/** Warledger as a GM has it, on a library of real files in a temporary folder. */
export class App<D extends Driver = Driver> {
  /** Errors on a page, and requests that left the app. A test fails unless this ends empty. */
  readonly faults: string[] = [];
  readonly library: string;
  private running: D | undefined;

  constructor(
    /** A temporary folder, which holds the library and is free for a test's own files. */
    readonly folder: string,
    private readonly launch: (app: App<D>, watch: Watch) => Promise<D>,
  ) {
    this.library = join(folder, 'library');
  }

  get driver(): D {
    if (!this.running) throw new Error('The app is not running.');
    return this.running;
  }

  /** The main window. It is a new page after each restart. */
  get page(): Page {
    return this.driver.page;
  }

  async start(): Promise<Page> {
    this.running = await this.launch(this, (context, origin) => this.watch(context, origin));
    return this.page;
  }

  async quit(): Promise<void> {
    await this.running?.quit();
    this.running = undefined;
  }

  /** Ends the app as a power cut would. */
  async kill(): Promise<void> {
    await this.driver.kill();
    this.running = undefined;
  }

  async restart(): Promise<Page> {
    await this.quit();
    return this.start();
  }

  async openSample(): Promise<void> {
    await this.page.getByRole('button', { name: /sample war/i }).click();
    await this.page.getByRole('link', { name: 'War room' }).waitFor();
  }

  /** Puts a war that a test has played into the library, and opens it from the first screen. */
  async openCampaign({ steps }: Pick<Playthrough, 'steps'>, attachments: Buffer[] = []): Promise<void> {
    await mkdir(this.library, { recursive: true });
    const { text } = writeJournal(steps, { id: randomUUID() });
    const lines = attachments.map((bytes) => storedAttachment(hashOf(bytes), bytes));
    await writeFile(join(this.library, 'played.warledger'), withAttachments(text, lines));
    await this.page.reload();
    await this.page.getByRole('button', { name: 'played.warledger' }).click();
    await this.page.getByRole('link', { name: 'War room' }).waitFor();
  }

  /** Shows a route, such as `/army`. */
  async go(route: string): Promise<void> {
    await this.page.evaluate((route) => {
      location.hash = route;
    }, route);
  }

  async savedFile(trigger: Trigger): Promise<SavedFile> {
    const path = await this.driver.saveFile(await mkdtemp(join(this.folder, 'saved-')), trigger);
    return { path, name: basename(path), text: await readFile(path, 'utf8') };
  }

  async savedPdf(trigger: Trigger): Promise<SavedPdf> {
    const path = await this.driver.savePdf(await mkdtemp(join(this.folder, 'saved-')), trigger);
    const { text } = await extractText(new Uint8Array(await readFile(path)));
    const pages = text.map((page) => page.replace(/\s+/g, ' ').trim());
    return { path, pages, text: pages.join(' ') };
  }

  chooseFile(path: string, trigger: Trigger): Promise<void> {
    return this.driver.chooseFile(path, trigger);
  }

  /** The window that the trigger opens, such as the table display. */
  async openedWindow(trigger: Trigger): Promise<Page> {
    const [page] = await Promise.all([this.driver.context.waitForEvent('page'), trigger()]);
    return page;
  }

  /** Waits until nothing on the page is loading or fading, so that it can be measured or pictured. */
  async settle(page = this.page): Promise<void> {
    await expect(page.locator('.mantine-Loader-root:visible, .mantine-Skeleton-root:visible')).toHaveCount(0);
    await page.evaluate(async () => {
      await document.fonts.ready;
      await new Promise((painted) => requestAnimationFrame(() => requestAnimationFrame(painted)));
      const ending = document.getAnimations().filter((each) => each.effect?.getTiming().iterations !== Infinity);
      await Promise.allSettled(ending.map((each) => each.finished));
    });
  }

  /** As `settle`, and until any map has all of its tiles. */
  async settleForPicture(): Promise<void> {
    await expect(this.page.locator('#map-surface:not(:has([data-drawn]))')).toHaveCount(0, { timeout: 60_000 });
    await this.settle();
  }

  /** What axe finds serious or critical, one line for each element. `only` names rules, to run no others. */
  async accessibilityFaults(page = this.page, only?: string[]): Promise<string[]> {
    await this.settle(page);
    // Axe's other mode opens a page of its own, which Electron cannot do.
    const { violations } = await new AxeBuilder({ page })
      .setLegacyMode()
      .options({ resultTypes: ['violations'], preload: false, runOnly: only })
      .analyze();
    return violations
      .filter(({ impact }) => impact === 'serious' || impact === 'critical')
      .flatMap(({ id, nodes }) => nodes.map((node) => `${id}: ${node.html.slice(0, 200)} ${node.failureSummary}`));
  }

  async expectAccessible(page = this.page): Promise<void> {
    expect(await this.accessibilityFaults(page)).toEqual([]);
  }

  /** The page itself, or any box in it, that has to be scrolled sideways. */
  sidewaysScrolling(page = this.page): Promise<string[]> {
    return page.evaluate(() =>
      [...document.querySelectorAll('html, body *:not(textarea)')]
        .filter((box) => box.scrollWidth > box.clientWidth + 1)
        .filter((box) => box === document.documentElement || /auto|scroll/.test(getComputedStyle(box).overflowX))
        .map((box) => `<${box.localName} class="${box.className}"> holds ${box.scrollWidth} px in ${box.clientWidth}`),
    );
  }

  /** Controls and words that the window's edge, or a box that cannot be scrolled, cuts off or squeezes away. */
  cutOff(page = this.page): Promise<string[]> {
    return page.evaluate(findCutOff);
  }

  private watch(context: BrowserContext, origin: string): void {
    context.on('weberror', (event) => this.faults.push(`Page error: ${event.error().stack ?? event.error().message}`));
    context.on('console', (message) => {
      if (message.type() === 'error') this.faults.push(`Console error: ${message.text()} (${message.location().url})`);
    });
    context.on('request', (request) => {
      const address = request.url();
      if (!address.startsWith(`${origin}/`) && !/^(blob|data):/.test(address)) {
        this.faults.push(`Request that left the app: ${address}`);
      }
    });
  }
}
