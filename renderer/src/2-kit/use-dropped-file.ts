import { useWindowEvent } from '@mantine/hooks';
import { useState, useTransition } from 'react';
import { useIsOnTop } from './dialogs';

/**
 * Takes a file that is dropped anywhere in the window, one at a time, unless a dialog covers the caller.
 * True while one is held over the window.
 */
export function useDroppedFile(take: (file: File) => unknown): boolean {
  const onTop = useIsOnTop();
  const [over, setOver] = useState(false);
  const [busy, whileBusy] = useTransition();
  useWindowEvent('dragover', (event) => {
    if (busy || !onTop || !event.dataTransfer?.types.includes('Files')) return;
    event.preventDefault();
    setOver(true);
  });
  useWindowEvent('dragleave', (event) => event.relatedTarget === null && setOver(false));
  useWindowEvent('drop', (event) => {
    const file = event.dataTransfer?.files[0];
    setOver(false);
    if (!file || busy || !onTop) return;
    event.preventDefault();
    whileBusy(async () => {
      await take(file);
    });
  });
  return over;
}
