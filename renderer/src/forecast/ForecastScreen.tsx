import type { ReactNode } from 'react';
import { Page } from '../kit/Page';

export function ForecastScreen(): ReactNode {
  return <Page title="Forecast">{null}</Page>;
}
