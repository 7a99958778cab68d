import type { ReactNode } from 'react';
import { Page } from '../kit/Page';

export function HistoryScreen(): ReactNode {
  return <Page title="History">{null}</Page>;
}
