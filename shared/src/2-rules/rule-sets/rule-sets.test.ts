import { readdirSync, readFileSync } from 'node:fs';
import { describe, expect, it } from 'vitest';
import { familiesOf } from '../catalogue/names';
import { findNamed } from '../model/lookup';
import { RULE_SETS, ruleSetFor } from './rule-sets';

const ALL = Object.values(RULE_SETS);
const IDS = Object.keys(RULE_SETS).join('|');
const ROOT = new URL('../../../../', import.meta.url);

/** The files that may know one rule set from another: its own, the registries, and what is written for one game. */
const OF_ONE_GAME = new RegExp(`(^|/)(${IDS}|rule-sets|dialects|roster|sample|testing)[/.]`);

function sharedCode(...folders) {
  return folders.flatMap((folder) =>
    readdirSync(new URL(`${folder}/`, ROOT), { recursive: true })
      .map((file) => `${folder}/${file.replaceAll('\\', '/')}`)
      .filter((path) => /(?<!\.test)\.tsx?$/.test(path) && !OF_ONE_GAME.test(path))
      .map((path) => ({
        path,
        code: readFileSync(new URL(path, ROOT), 'utf8').replace(/\/\*.*?\*\/|\/\/[^\n]*/gs, ''),
      })),
  );
}

function matchesIn(files, pattern) {
  expect(files.length).toBeGreaterThan(50);
  return files.flatMap(({ path, code }) => [...code.matchAll(pattern)].map(([found]) => `${path}: ${found}`));
}

describe('shared code', () => {
  it('never asks which rule set it serves', () => {
    const asking = new RegExp(`'(${IDS})'|[rR]uleSet\\w*(\\(\\w+\\))?\\.(id|name) [!=]==|[!=]== USUAL_RULE_SET`, 'g');
    expect(matchesIn(sharedCode('shared/src', 'renderer/src', 'electron/src'), asking)).toEqual([]);
  });

  it('imports nothing from one rule set', () => {
    const files = sharedCode('shared/src/2-rules', 'shared/src/3-war', 'shared/src/4-time', 'electron/src');
    expect(matchesIn(files, new RegExp(`from '[^']*/(${IDS})/`, 'g'))).toEqual([]);
  });
});

describe.each(ALL)('$name', (ruleSet) => {
  const entries = Object.values(familiesOf(ruleSet)).flat();

  it('has sizes of its own, from the smallest up', () => {
    expect(ruleSet.sizes.map((row) => ruleSetFor(row).id)).toEqual(ruleSet.sizes.map(() => ruleSet.id));
    expect(ruleSet.sizes).toEqual(ruleSet.sizes.toSorted((a, b) => a.men - b.men));
  });

  it('starts its forms from troops and a commander that it accepts', () => {
    const [troops, leader] = [ruleSet.troops.blank, ruleSet.leaders.blank].map((blank) => ({ ...blank, name: 'New' }));
    expect(ruleSet.troops.schema.parse(troops)).toEqual(troops);
    expect(ruleSet.leaders.schema.parse(leader)).toEqual(leader);
    expect(ruleSet.troops.fields.filter(({ key }) => !(key in troops))).toEqual([]);
    expect(ruleSet.leaders.fields.filter(({ key }) => !(key in leader))).toEqual([]);
  });

  it('words its catalogue in its own words only', () => {
    const foreign = ALL.filter((other) => other !== ruleSet).flatMap(({ words }) => Object.values(words));
    const stray = new RegExp(`[{}]|\\b(${foreign.join('|')})\\b`, 'i');
    expect(entries.flatMap(({ name, summary = '' }) => (stray.test(summary) ? [name] : []))).toEqual([]);
  });

  it('reads the name that another rule set gives to an id that they share', () => {
    for (const [family, own] of Object.entries(ruleSet.catalogue)) {
      const shared = ALL[0].catalogue[family].filter(({ id }) => own.some((entry) => entry.id === id));
      expect(shared.map(({ name }) => findNamed(own, name)?.id)).toEqual(shared.map(({ id }) => id));
    }
  });
});
