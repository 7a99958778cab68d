import { expect, it } from 'vitest';
import { readTable } from './reading';
import { pastedSource } from './sources';

const [table] = pastedSource(
  'Name,Size,HD,AC,Abilities\nThieves,V,2,14,"evasion, Regenaration (4)"\nMonks,V,2,14,Evasion (improved)',
).tables;

it('finds one unknown word in several rows, and suggests only a near spelling', () => {
  const words = readTable(table).rows.map(({ problems }) => problems.map(({ word }) => [word.key, word.near]));
  const evasion = ['abilities evasion', undefined];
  expect(words).toEqual([[evasion, ['abilities regenaration', 'Regeneration']], [evasion]]);
});

it('mends a word in every row with its value, or keeps it as text', () => {
  const mends = new Map([
    ['abilities evasion', null],
    ['abilities regenaration', 'Regeneration'],
  ]);
  expect(readTable(table, { mends }).rows.map(({ troops }) => troops)).toMatchObject([
    { abilities: [{ key: 'regeneration', value: 4 }], ownText: ['evasion'] },
    { abilities: [], ownText: ['Evasion (improved)'] },
  ]);
});
