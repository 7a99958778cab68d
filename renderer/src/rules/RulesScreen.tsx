import type { ReactNode } from 'react';
import { Page } from '../kit/Page';

export function RulesScreen(): ReactNode {
  return <Page title="Rules">{null}</Page>;
}
