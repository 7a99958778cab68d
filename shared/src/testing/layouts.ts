import type { Layout } from '../1-core/hexes/grid';

export const LAYOUTS: Layout[] = [
  { top: 'flat', offset: 'even' },
  { top: 'flat', offset: 'odd' },
  { top: 'pointy', offset: 'even' },
  { top: 'pointy', offset: 'odd' },
];
