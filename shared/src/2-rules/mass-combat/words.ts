import type { Words } from '../model/words';

export const WORDS: Words = {
  rating: 'Unit HD',
  ac: 'AC',
  unit: 'unit',
  'a unit': 'a unit',
  units: 'units',
  polity: 'polity',
  polities: 'polities',
};
