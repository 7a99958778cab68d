import { numbers, plainRows, type Table } from '../tables/table';

export const BOW_NAMES = [
  'Shortbow',
  'Composite shortbow',
  'Longbow',
  'Composite longbow',
  'Light crossbow',
  'Heavy crossbow',
  'Sling',
] as const;
type Bow = (typeof BOW_NAMES)[number];

export const BOWS: Table<Bow, { increment: number; damage: string }> = {
  title: 'Bows',
  about: 'The weapons that can loose a volley.',
  source: 'd20 SRD',
  rowLabel: 'Weapon',
  columns: { increment: numbers('Increment, feet', 5, 1000), damage: { label: 'Damage', kind: 'dice' } },
  rows: plainRows({
    Shortbow: { increment: 60, damage: '1d6' },
    'Composite shortbow': { increment: 70, damage: '1d6' },
    Longbow: { increment: 100, damage: '1d8' },
    'Composite longbow': { increment: 110, damage: '1d8' },
    'Light crossbow': { increment: 80, damage: '1d8' },
    'Heavy crossbow': { increment: 120, damage: '1d10' },
    Sling: { increment: 50, damage: '1d4' },
  }),
};
