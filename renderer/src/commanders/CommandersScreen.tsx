import type { ReactNode } from 'react';
import { Page } from '../kit/Page';

export function CommandersScreen(): ReactNode {
  return <Page title="Commanders">{null}</Page>;
}
