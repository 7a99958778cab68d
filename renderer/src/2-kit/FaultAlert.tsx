import { Alert } from '@mantine/core';
import type { ReactNode } from 'react';

/** A fault that has no field to stand beside. It shows nothing while there is none. */
export function FaultAlert({ fault }: { fault: string | null }): ReactNode {
  return (
    fault && (
      <Alert color="red" p="xs">
        {fault}
      </Alert>
    )
  );
}
