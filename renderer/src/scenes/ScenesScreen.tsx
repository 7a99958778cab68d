import type { ReactNode } from 'react';
import { Page } from '../kit/Page';

export function ScenesScreen(): ReactNode {
  return <Page title="Scenes">{null}</Page>;
}
