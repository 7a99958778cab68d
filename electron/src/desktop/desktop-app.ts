import type { LibraryEntry, Paper } from '@warledger/shared/6-app/host/contract';
import { app, type BrowserWindow, dialog, ipcMain, Menu, shell } from 'electron';
import { findLibrary } from '../files/library-place';
import { CampaignHost } from '../host/campaign-host';
import type { Desktop } from '../host/desktop';
import { documentsFolder, FileDialogs } from './dialogs';
import { openGate } from './gate';
import { mailbox } from './mailbox';
import { menuTemplate } from './menu';
import { keepAlive } from './recovery';
import { bringForward, giveTableMenu, openMainWindow, openTableWindow } from './windows';

/** The GM's window and the host behind it, with all that the host may ask of the desktop. */
export class DesktopApp implements Desktop {
  private readonly window = openMainWindow();
  private readonly send = mailbox(this.window.webContents);
  private readonly dialogs = new FileDialogs(this.window);
  private readonly host: CampaignHost = new CampaignHost({ library: findLibrary(documentsFolder()), desktop: this });
  private table: BrowserWindow | undefined;
  private campaignOpen = false;
  private tableInFront = false;
  private recent: LibraryEntry[] = [];

  constructor() {
    openGate(ipcMain, this.window.webContents, this.host);
    keepAlive(this.window, dialog, (message) => this.send({ type: 'failed', message }));
    this.window.on('closed', () => app.quit());
    this.window.webContents.once('did-finish-load', () => this.listRecent());
    app.on('browser-window-focus', (_, window) => this.bringMenuOf(window));
    this.showMenu();
  }

  /** Comes to the front, and opens a file that was double-clicked or picked from the recent ones. */
  async summon(path?: string): Promise<void> {
    if (this.window.isDestroyed()) return;
    bringForward(this.window);
    if (!path) return;
    const result = await this.host.openChosen(path);
    this.send(
      result.ok ? { type: 'opened', opened: result.value } : { type: 'failed', message: result.failure.message },
    );
  }

  /** Resolves once whatever was being written is on the disk. */
  finish(): Promise<void> {
    return this.host.close();
  }

  chooseFile(title: string, extension?: string): Promise<string | null> {
    return this.dialogs.chooseFile(title, extension);
  }

  chooseFolder(current: string): Promise<string | null> {
    return this.dialogs.chooseFolder(current);
  }

  chooseTarget(fileName: string): Promise<string | null> {
    return this.dialogs.chooseTarget(fileName);
  }

  /** The page's own styles give the paper, its margins and the page numbers. */
  renderPdf(): Promise<Uint8Array> {
    return this.window.webContents.printToPDF({ preferCSSPageSize: true, printBackground: true });
  }

  print(paper: Paper, landscape: boolean): Promise<void> {
    return new Promise((resolve, reject) => {
      this.window.webContents.print({ pageSize: paper, landscape, printBackground: true }, (printed, reason) =>
        printed || /cancel/i.test(reason) ? resolve() : reject(new Error(reason)),
      );
    });
  }

  /** Systems add suffixes of their own, as in `de-DE_phoneb`, which `Intl` refuses. */
  locale(): string | null {
    return /^[a-z]{2,3}(-[A-Z][a-z]{3})?(-[A-Z]{2})?/.exec(app.getSystemLocale())?.[0] ?? null;
  }

  openTable(): void {
    if (this.table && !this.table.isDestroyed()) {
      bringForward(this.table);
      return;
    }
    this.table = openTableWindow();
    keepAlive(this.table, dialog);
  }

  reveal(path: string): void {
    shell.showItemInFolder(path);
  }

  opened(path: string): void {
    app.addRecentDocument(path);
    this.show(path);
  }

  closed(): void {
    this.show(undefined);
  }

  private show(path: string | undefined): void {
    if (this.window.isDestroyed()) return;
    this.window.setRepresentedFilename(path ?? '');
    this.campaignOpen = path !== undefined;
    this.showMenu();
    void this.listRecent();
  }

  private async listRecent(): Promise<void> {
    const listed = await this.host.answer('library.list', {});
    if (!listed.ok || this.window.isDestroyed()) return;
    this.recent = (listed.value as LibraryEntry[]).filter(({ problem }) => !problem);
    this.showMenu();
  }

  private bringMenuOf(window: BrowserWindow): void {
    if (this.tableInFront === (window === this.table)) return;
    this.tableInFront = window === this.table;
    this.showMenu();
  }

  private showMenu(): void {
    const { campaignOpen, tableInFront, recent } = this;
    const menu = Menu.buildFromTemplate(
      menuTemplate(
        {
          platform: process.platform,
          campaignOpen,
          tableInFront,
          recent,
          developing: Boolean(process.env.WARLEDGER_DEV),
        },
        { command: (command) => this.send({ type: 'menu', command }), openFile: (path) => this.summon(path) },
      ),
    );
    Menu.setApplicationMenu(menu);
    // That has replaced the menu of every window.
    if (this.table && !this.table.isDestroyed()) giveTableMenu(this.table);
  }
}
