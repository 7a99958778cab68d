import type { Words } from '../model/words';

export const WORDS: Words = {
  rating: 'Unit HD',
  'short rating': 'HD',
  hd: 'HD',
  ac: 'AC',
  unit: 'unit',
  'a unit': 'a unit',
  units: 'units',
  army: 'army',
  polity: 'polity',
  polities: 'polities',
};
