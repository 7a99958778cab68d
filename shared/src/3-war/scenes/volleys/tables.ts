import { namedRows, numbers, type RuleTable } from '../../rule-tables/table';

export const BOW_IDS = [
  'shortbow',
  'composite-shortbow',
  'longbow',
  'composite-longbow',
  'light-crossbow',
  'heavy-crossbow',
  'sling',
] as const;
type Bow = (typeof BOW_IDS)[number];

export const BOWS: RuleTable<Bow, { increment: number; damage: string }> = {
  id: 'bows',
  title: 'Bows',
  about: 'The weapons that can loose a volley.',
  source: 'd20 SRD',
  rowLabel: 'Weapon',
  columns: { increment: numbers('Increment, feet', 5, 1000), damage: { label: 'Damage', kind: 'dice' } },
  rows: namedRows({
    shortbow: ['Shortbow', { increment: 60, damage: '1d6' }],
    'composite-shortbow': ['Composite shortbow', { increment: 70, damage: '1d6' }],
    longbow: ['Longbow', { increment: 100, damage: '1d8' }],
    'composite-longbow': ['Composite longbow', { increment: 110, damage: '1d8' }],
    'light-crossbow': ['Light crossbow', { increment: 80, damage: '1d8' }],
    'heavy-crossbow': ['Heavy crossbow', { increment: 120, damage: '1d10' }],
    sling: ['Sling', { increment: 50, damage: '1d4' }],
  }),
};
