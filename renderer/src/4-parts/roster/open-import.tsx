import { Loader } from '@mantine/core';
import { lazy, Suspense } from 'react';
import { openDialog } from '../../2-kit/dialogs';

// The readers of workbooks and character sets are large, and most sittings never need them.
const RosterImport = lazy(async () => ({ default: (await import('./RosterImport')).RosterImport }));

export function openRosterImport(): void {
  openDialog(
    { title: 'Import a roster', size: 1080 },
    <Suspense fallback={<Loader m="xl" aria-label="Loading" />}>
      <RosterImport />
    </Suspense>,
  );
}
