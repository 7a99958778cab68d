import type { ReactNode } from 'react';
import { Page } from '../kit/Page';

export function RealmScreen(): ReactNode {
  return <Page title="Realm">{null}</Page>;
}
