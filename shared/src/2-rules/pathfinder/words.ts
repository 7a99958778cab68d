import type { Words } from '../model/words';

export const WORDS: Words = {
  rating: 'ACR',
  'short rating': 'ACR',
  hd: 'CR',
  ac: 'DV',
  unit: 'army',
  'a unit': 'an army',
  units: 'armies',
  army: 'armies',
  polity: 'kingdom',
  polities: 'kingdoms',
};
