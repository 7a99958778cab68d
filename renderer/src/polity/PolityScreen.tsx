import type { ReactNode } from 'react';
import { Page } from '../kit/Page';

export function PolityScreen(): ReactNode {
  return <Page title="Polity">{null}</Page>;
}
