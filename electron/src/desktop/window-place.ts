import { readFileSync, writeFileSync } from 'node:fs';
import type { BrowserWindow, Rectangle } from 'electron';
import { z } from 'zod';

const FIRST_SIZE = { width: 1400, height: 880 };

const placeSchema = z.object({
  bounds: z.object({ x: z.int(), y: z.int(), width: z.int().positive(), height: z.int().positive() }),
  maximized: z.boolean(),
});
type Place = z.infer<typeof placeSchema>;

export function readPlace(file: string): Place | undefined {
  try {
    return placeSchema.parse(JSON.parse(readFileSync(file, 'utf8')));
  } catch {
    return undefined;
  }
}

/** Where a window should open: where it was, brought wholly within the screen that is now nearest. */
export function boundsWithin(screen: Rectangle, last: Rectangle | undefined): Rectangle {
  const width = Math.min((last ?? FIRST_SIZE).width, screen.width);
  const height = Math.min((last ?? FIRST_SIZE).height, screen.height);
  const along = (start: number, slack: number, wanted = start + Math.round(slack / 2)): number =>
    Math.min(Math.max(wanted, start), start + slack);
  return {
    x: along(screen.x, screen.width - width, last?.x),
    y: along(screen.y, screen.height - height, last?.y),
    width,
    height,
  };
}

export function rememberPlace(window: BrowserWindow, file: string): void {
  window.on('close', () => {
    const place: Place = { bounds: window.getNormalBounds(), maximized: window.isMaximized() };
    try {
      writeFileSync(file, JSON.stringify(place));
    } catch (error) {
      // A full disk must not keep the window from closing.
      console.error(`The window's place was not saved: ${error}`);
    }
  });
}
