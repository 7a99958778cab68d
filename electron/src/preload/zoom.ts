import { webFrame } from 'electron';
import { SCHEME } from '../desktop/addresses';

const STORED = 'warledger-zoom';

/**
 * Chromium keeps one zoom for all the windows of an origin, which the GM's shares with the table display. A frame that
 * sets its own is let off that, and then has to remember it too.
 */
export function keepOwnZoom(): void {
  // A window holds a blank page, which has no storage, before it loads the app's.
  if (location.protocol !== `${SCHEME}:`) return;
  webFrame.setZoomLevel(Number(localStorage.getItem(STORED)));
  addEventListener('resize', () => localStorage.setItem(STORED, String(webFrame.getZoomLevel())));
}
