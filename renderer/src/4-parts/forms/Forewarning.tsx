import { Alert } from '@mantine/core';
import type { Result } from '@warledger/shared/1-core/values/result';
import type { ReactNode } from 'react';

/** What stands in an action's way, before the GM commits to it. A fault in one field waits to be shown beside it. */
export function Forewarning({ preview, fields }: { preview: Result<unknown>; fields?: boolean }): ReactNode {
  if (preview.ok) return null;
  const { failure } = preview;
  if (failure.kind === 'refused' && failure.field && !fields) return null;
  const lines = failure.kind === 'caution' ? [...new Set(failure.cautions)] : [failure.message];
  return (
    <Alert
      color={failure.kind === 'caution' ? 'orange' : 'red'}
      p="xs"
      role="status"
      styles={{ message: { fontSize: 13 } }}
    >
      {lines.map((line) => (
        <div key={line}>{line}</div>
      ))}
    </Alert>
  );
}
