import type { ReactNode } from 'react';
import { PlacesPage } from './PlacesPage';

export function MapScreen(): ReactNode {
  return <PlacesPage />;
}
