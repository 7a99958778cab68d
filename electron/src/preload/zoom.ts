import { webFrame } from 'electron';

const STORED = 'warledger-zoom';

/**
 * Chromium keeps one zoom for all the windows of an origin, which the GM's shares with the table display. A frame that
 * sets its own is let off that, and then has to remember it too.
 */
export function keepOwnZoom(): void {
  webFrame.setZoomLevel(Number(localStorage.getItem(STORED)));
  addEventListener('resize', () => localStorage.setItem(STORED, String(webFrame.getZoomLevel())));
}
