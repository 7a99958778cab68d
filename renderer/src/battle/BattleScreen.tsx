import type { ReactNode } from 'react';
import { Page } from '../kit/Page';

export function BattleScreen(): ReactNode {
  return <Page title="Battle">{null}</Page>;
}
