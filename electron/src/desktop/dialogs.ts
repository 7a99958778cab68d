import { homedir } from 'node:os';
import { dirname, extname, join } from 'node:path';
import { FILE_EXTENSION } from '@warledger/shared/6-app/journal/lines';
import { app, type BrowserWindow, dialog, type FileFilter } from 'electron';

const KINDS: Record<string, string> = {
  [FILE_EXTENSION]: 'Warledger campaigns',
  '.csv': 'Spreadsheets',
  '.json': 'Settings and scenarios',
  '.md': 'Markdown',
  '.pdf': 'PDF documents',
};

function filtersFor(extension: string): FileFilter[] {
  const name = KINDS[extension];
  return [...(name ? [{ name, extensions: [extension.slice(1)] }] : []), { name: 'All files', extensions: ['*'] }];
}

/** Undefined where Windows has redirected it to somewhere that cannot be reached. */
export function documentsFolder(): string | undefined {
  try {
    return app.getPath('documents');
  } catch {
    return undefined;
  }
}

/** The system's open and save dialogs. Each starts in the folder where the last one ended. */
export class FileDialogs {
  private folder = documentsFolder() ?? homedir();

  constructor(private readonly window: BrowserWindow) {}

  async chooseFile(title: string, extension = FILE_EXTENSION): Promise<string | null> {
    const { filePaths } = await dialog.showOpenDialog(this.window, {
      title,
      defaultPath: this.folder,
      filters: filtersFor(extension),
      properties: ['openFile'],
    });
    return this.chosen(filePaths[0]);
  }

  async chooseFolder(current: string): Promise<string | null> {
    const { filePaths } = await dialog.showOpenDialog(this.window, {
      title: 'Choose the folder for your campaigns',
      defaultPath: current,
      properties: ['openDirectory', 'createDirectory'],
    });
    return filePaths[0] ?? null;
  }

  async chooseTarget(fileName: string): Promise<string | null> {
    const { canceled, filePath } = await dialog.showSaveDialog(this.window, {
      defaultPath: join(this.folder, fileName),
      filters: filtersFor(extname(fileName)),
      properties: ['createDirectory', 'showOverwriteConfirmation'],
    });
    return this.chosen(canceled ? undefined : filePath);
  }

  private chosen(path: string | undefined): string | null {
    if (!path) return null;
    this.folder = dirname(path);
    return path;
  }
}
