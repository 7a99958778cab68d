import type { BrowserContext, Page } from 'playwright/test';

export const WINDOW_SIZE = { width: 1280, height: 720 };
export const ACTION_LIMIT_MS = 45_000;

/** What the GM does on screen to set a thing off, such as a click on "Save as PDF". */
export type Trigger = () => Promise<unknown>;

/** One run of the app, on either host. */
export interface Driver {
  readonly context: BrowserContext;
  readonly page: Page;
  /** Answers the save dialog or takes the download, and returns the file's path. */
  saveFile(folder: string, trigger: Trigger): Promise<string>;
  savePdf(folder: string, trigger: Trigger): Promise<string>;
  /** Answers whichever open dialog the trigger brings up. */
  chooseFile(path: string, trigger: Trigger): Promise<void>;
  quit(): Promise<void>;
  /** Ends the host with no chance to tidy up. */
  kill(): Promise<void>;
}

/** Told of every context before its pages are used, with the address that all requests must stay under. */
export type Watch = (context: BrowserContext, origin: string) => void;
