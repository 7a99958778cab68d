import { useWindowEvent } from '@mantine/hooks';
import { useState, useTransition } from 'react';
import { isDialogOpen } from '../../2-kit/dialogs';

/** Takes a file that is dropped anywhere in the window, one at a time. True while one is held over it. */
export function useDroppedFile(take: (file: File) => Promise<unknown>): boolean {
  const [over, setOver] = useState(false);
  const [busy, whileBusy] = useTransition();
  useWindowEvent('dragover', (event) => {
    if (busy || isDialogOpen() || !event.dataTransfer?.types.includes('Files')) return;
    event.preventDefault();
    setOver(true);
  });
  useWindowEvent('dragleave', (event) => event.relatedTarget === null && setOver(false));
  useWindowEvent('drop', (event) => {
    const file = event.dataTransfer?.files[0];
    setOver(false);
    if (!file || busy || isDialogOpen()) return;
    event.preventDefault();
    whileBusy(async () => {
      await take(file);
    });
  });
  return over;
}
