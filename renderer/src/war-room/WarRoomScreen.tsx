import type { ReactNode } from 'react';
import { Page } from '../kit/Page';

export function WarRoomScreen(): ReactNode {
  return <Page title="WarRoom">{null}</Page>;
}
