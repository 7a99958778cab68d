import type { ReactNode } from 'react';
import { Page } from '../kit/Page';

export function ArmyScreen(): ReactNode {
  return <Page title="Army">{null}</Page>;
}
