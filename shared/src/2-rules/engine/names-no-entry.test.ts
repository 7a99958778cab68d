import { readdirSync, readFileSync } from 'node:fs';
import { expect, it } from 'vitest';
import { ABILITIES } from '../catalogue/abilities';
import { BOONS } from '../catalogue/boons';
import { RESOURCES } from '../catalogue/resources';
import { TACTICS } from '../catalogue/tactics';

// Standard and Withdraw are open to every unit, and so belong to the round itself.
const ENTRIES = [...ABILITIES, ...BOONS, ...RESOURCES, ...TACTICS.filter(({ school }) => school !== 'common')];
const spellings = (name) => [name, name.toUpperCase().replace(/\W+/g, '_')];
const NAMED = new RegExp(`\\b(${ENTRIES.flatMap(({ name }) => spellings(name)).join('|')})\\b`, 'g');
const IMPORTED = /catalogue\/(abilities\/[\w-]+|boons|resources)/g;

it('the engine names no ability, boon, resource or learned tactic', () => {
  const folder = new URL('./', import.meta.url);
  const files = readdirSync(folder, { recursive: true }).filter((file) => /(?<!\.test)\.ts$/.test(file));
  const found = files.flatMap((file) => {
    const code = readFileSync(new URL(file, folder), 'utf8').replace(/\/\*.*?\*\/|\/\/[^\n]*/gs, '');
    return [...code.matchAll(NAMED), ...code.matchAll(IMPORTED)].map(([name]) => `${file}: ${name}`);
  });
  expect(files).toContain('fighting-phase.ts');
  expect(found).toEqual([]);
});
