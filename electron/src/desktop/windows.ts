import { join } from 'node:path';
import { app, BrowserWindow, type BrowserWindowConstructorOptions, Menu, nativeTheme, screen } from 'electron';
import { MAIN_PAGE, TABLE_PAGE } from './addresses';
import { CONFINED } from './guards';
import { contextTemplate, TABLE_MENU } from './menu';
import { boundsWithin, readPlace, rememberPlace } from './window-place';

export const ICON = join(app.getAppPath(), 'assets/icon.png');
const BACKGROUNDS = { light: '#f2ebda', dark: '#181512' };

function openWindow(name: string, page: string, options: BrowserWindowConstructorOptions): BrowserWindow {
  const placeFile = join(app.getPath('userData'), `${name}-window.json`);
  const place = readPlace(placeFile);
  const display = place ? screen.getDisplayMatching(place.bounds) : screen.getPrimaryDisplay();
  const window = new BrowserWindow({
    ...boundsWithin(display.workArea, place?.bounds),
    ...options,
    icon: ICON,
    backgroundColor: BACKGROUNDS[nativeTheme.shouldUseDarkColors ? 'dark' : 'light'],
    webPreferences: { ...options.webPreferences, ...CONFINED },
  });
  if (place?.maximized) window.maximize();
  rememberPlace(window, placeFile);
  window.webContents.on('context-menu', (_, target) => {
    const items = contextTemplate(target);
    if (items.length > 0) Menu.buildFromTemplate(items).popup({ window });
  });
  // Loading is cut short, and rejects, when the GM quits at once.
  window.loadURL(page).catch((error) => window.isDestroyed() || console.error(error));
  return window;
}

export function openMainWindow(): BrowserWindow {
  return openWindow('main', MAIN_PAGE, {
    title: app.name,
    minWidth: 960,
    minHeight: 600,
    webPreferences: { preload: join(app.getAppPath(), 'dist/preload/preload.cjs') },
  });
}

/** The players' window has no preload, so it cannot ask the host for anything. */
export function openTableWindow(): BrowserWindow {
  const window = openWindow('table', TABLE_PAGE, { autoHideMenuBar: true });
  giveTableMenu(window);
  return window;
}

/** It does nothing on macOS, where the one menu follows the window in front. */
export function giveTableMenu(window: BrowserWindow): void {
  window.setMenu(Menu.buildFromTemplate(TABLE_MENU));
}

export function bringForward(window: BrowserWindow): void {
  if (window.isMinimized()) window.restore();
  window.focus();
}
