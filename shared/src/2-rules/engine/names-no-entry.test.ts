import { readdirSync, readFileSync } from 'node:fs';
import { expect, it } from 'vitest';
import { RULE_SETS } from '../rule-sets/rule-sets';

// Standard and Withdraw are open to every unit, and so belong to the round itself.
const ENTRIES = Object.values(RULE_SETS).flatMap(({ catalogue: { abilities, boons, resources, tactics } }) => [
  ...abilities,
  ...boons,
  ...resources,
  ...tactics.filter(({ common }) => !common),
]);
// The engine's type for a unit's orders happens to share a name with an ability.
const NAMES = ENTRIES.map(({ name }) => name).filter((name) => name !== 'Order');
const spellings = (name) => [name, name.toUpperCase().replace(/\W+/g, '_')];
const NAMED = new RegExp(`\\b(${NAMES.flatMap(spellings).join('|')})\\b`, 'g');
const IMPORTED = /entries\/(abilities\/[\w-]+|boons|resources)/g;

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
