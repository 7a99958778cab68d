import { Button } from '@mantine/core';
import type { ReactNode } from 'react';
import { host } from '../host/host';
import { enterWhenOpened } from '../session/session';

export function LibraryScreen(): ReactNode {
  return <Button onClick={() => enterWhenOpened(host.call('library.sample', {}))}>Open the sample war</Button>;
}
