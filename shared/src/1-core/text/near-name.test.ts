import { expect, it } from 'vitest';
import { nearName } from './near-name';

const NAMES = ['Poison', 'Fear', 'Flight', 'Hold the Line', 'Spellcasting'];

it.each([
  ['Posion', 'Poison'],
  ['feer', 'Fear'],
  ['Flite', 'Flight'],
  ['Hold Line', 'Hold the Line'],
  ['evasion', undefined],
  ['Spell Resistance', undefined],
  ['Rake', undefined],
])('takes %s for %s', (typed, meant) => {
  expect(nearName(NAMES, typed)).toBe(meant);
});
