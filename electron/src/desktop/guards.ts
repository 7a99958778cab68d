import type { CommandLine, Session, WebContents, WebPreferences } from 'electron';
import { isOurs } from './addresses';

/** Every window has these, whatever Electron's defaults are or become. */
export const CONFINED = {
  sandbox: true,
  contextIsolation: true,
  nodeIntegration: false,
  webSecurity: true,
  webviewTag: false,
  spellcheck: false,
} as const satisfies WebPreferences;

/** Copying a report as Markdown needs this. It cannot read the clipboard. */
const COPYING = 'clipboard-sanitized-write';

/** Closes the ways out that no request filter sees: DNS prefetching, proxy discovery and Chromium's own services. */
export function cutOffNetwork(commandLine: CommandLine): void {
  commandLine.appendSwitch('host-resolver-rules', 'MAP * ~NOTFOUND');
  commandLine.appendSwitch('no-proxy-server');
  commandLine.appendSwitch('disable-background-networking');
}

/** An AppImage's launcher turns the sandbox off, unasked, on a system that forbids it. */
export function sandboxFault(commandLine: Pick<CommandLine, 'hasSwitch'>, env: NodeJS.ProcessEnv): string | null {
  return env.APPIMAGE && commandLine.hasSwitch('no-sandbox')
    ? 'The AppImage was started without Chromium’s sandbox, which some systems forbid to it. Install the .deb package instead.'
    : null;
}

export function guardSession(session: Session): void {
  // Electron grants a permission unless both of these refuse it.
  session.setPermissionRequestHandler((_, permission, answer) => answer(permission === COPYING));
  session.setPermissionCheckHandler((_, permission) => permission === COPYING);
  session.webRequest.onBeforeRequest(({ url }, answer) => {
    answer({ cancel: !isOurs(url) && !url.startsWith('devtools://') });
  });
  // Files are written by the host, after a save dialog.
  session.on('will-download', (event) => event.preventDefault());
  // The spellchecker fetches its dictionaries.
  session.setSpellCheckerEnabled(false);
  session.setSpellCheckerLanguages([]);
}

/** A page stays the page that it was opened as. It may load afresh, and no more. */
export function guardContents(contents: WebContents): void {
  contents.on('will-frame-navigate', (event) => {
    if (!event.isMainFrame || event.url !== contents.getURL()) event.preventDefault();
  });
  contents.on('will-attach-webview', (event) => event.preventDefault());
  contents.setWindowOpenHandler(() => ({ action: 'deny' }));
  contents.setWebRTCIPHandlingPolicy('disable_non_proxied_udp');
}
