import { Button } from '@mantine/core';
import { IconAlertTriangle } from '@tabler/icons-react';
import type { ReactNode } from 'react';
import type { FallbackProps } from 'react-error-boundary';
import { Empty } from './Empty';

export function Mishap({ error, resetErrorBoundary }: FallbackProps): ReactNode {
  return (
    <Empty
      icon={IconAlertTriangle}
      title="This could not be shown"
      action={<Button onClick={resetErrorBoundary}>Try again</Button>}
    >
      {error instanceof Error ? error.message : String(error)}. Everything that you have done is safe on disk.
    </Empty>
  );
}
