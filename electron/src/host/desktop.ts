import type { Paper } from '@warledger/shared/6-app/host/contract';

/** What only the desktop app can do. Without it, a host keeps to its library folder. */
export interface Desktop {
  /** Asks for a file, which is a campaign's unless an extension is given. Null if the GM cancels. */
  chooseFile(title: string, extension?: string): Promise<string | null>;
  /** Asks where to save, and confirms before naming a file that exists. Null if the GM cancels. */
  chooseTarget(fileName: string): Promise<string | null>;
  /** Asks for a folder, starting from this one. Null if the GM cancels. */
  chooseFolder(current: string): Promise<string | null>;
  /** Prints the GM's window through the system's dialog. It rejects with the printer's reason. */
  print(paper: Paper, landscape: boolean): Promise<void>;
  /** The GM's window, as it would print. */
  renderPdf(): Promise<Uint8Array>;
  /** The system's regional format, as a language tag. */
  locale(): string | null;
  openTable(): void;
  /** Shows a file in its folder. */
  reveal(path: string): void;
  opened(path: string, name: string): void;
  closed(): void;
}
