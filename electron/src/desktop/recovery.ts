import type { BrowserWindow, Dialog } from 'electron';

/** A window that falls again this soon would only fall for ever, so the GM is asked. */
const RELAPSE_MS = 20_000;
const NOTHING_LOST = 'Every action that showed as done is in the campaign file.';

/** The campaign lives in the main process, so a window that crashes or hangs is simply loaded again. */
export function keepAlive(window: BrowserWindow, dialog: Dialog, tell?: (message: string) => void): void {
  const contents = window.webContents;
  let lastFall = Number.NEGATIVE_INFINITY;
  let hang: AbortController | undefined;

  async function chooses(message: string, buttons: [string, string], signal?: AbortSignal): Promise<boolean> {
    const question = { type: 'warning' as const, message, detail: NOTHING_LOST, buttons, cancelId: 1, signal };
    return (await dialog.showMessageBox(window, question)).response === 0;
  }

  contents.on('render-process-gone', async (_, { reason }) => {
    if (reason === 'clean-exit') return;
    const relapse = Date.now() - lastFall < RELAPSE_MS;
    lastFall = Date.now();
    const reopen = !relapse || (await chooses(`The window has stopped again (${reason}).`, ['Reopen it', 'Close it']));
    // Electron must finish with the fallen page before another is loaded.
    await new Promise(setImmediate);
    if (window.isDestroyed()) return;
    if (!reopen) return window.close();
    contents.reload();
    tell?.(`The window stopped (${reason}) and was reopened. ${NOTHING_LOST}`);
  });

  contents.on('responsive', () => hang?.abort());
  contents.on('unresponsive', async () => {
    if (hang) return;
    hang = new AbortController();
    const reopen = await chooses('The window is not answering.', ['Reopen it', 'Keep waiting'], hang.signal);
    hang = undefined;
    if (!reopen || window.isDestroyed()) return;
    lastFall = Number.NEGATIVE_INFINITY;
    contents.forcefullyCrashRenderer();
  });
}
