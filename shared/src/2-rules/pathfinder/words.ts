import type { Words } from '../model/words';

export const WORDS: Words = {
  rating: 'ACR',
  ac: 'DV',
  unit: 'army',
  'a unit': 'an army',
  units: 'armies',
  polity: 'kingdom',
  polities: 'kingdoms',
};
