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

function textsIn(value) {
  return typeof value === 'string' ? [value] : Object.values(value).flatMap(textsIn);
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
    const files = sharedCode('shared/src', 'renderer/src', 'electron/src');
    expect(matchesIn(files, new RegExp(`from '[^']*/(${IDS})/`, 'g'))).toEqual([]);
  });

  it('writes no figure of one game into a screen or a page', () => {
    // Scenes are a game of their own, whose single creatures have an AC under any rule set.
    const files = sharedCode('renderer/src', 'shared/src/5-papers').filter(
      ({ path }) => !/scenes\/|scenarios\//.test(path),
    );
    expect(matchesIn(files, /\b(HD|AC|ACR|DV)\b/g)).toEqual([]);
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
    const own = Object.values(ruleSet.words);
    const foreign = ALL.flatMap(({ words }) => Object.values(words)).filter((word) => !own.includes(word));
    const stray = new RegExp(`[{}]|\\b(${foreign.join('|')})\\b`, 'i');
    expect(entries.flatMap(({ name, summary = '' }) => (stray.test(summary) ? [name] : []))).toEqual([]);

    const { guide, houseRules } = ruleSet;
    const told = [guide.chapters(houseRules.usual), guide.reminders(houseRules.usual), guide.houseRules];
    const texts = textsIn(told);
    expect(texts.length).toBeGreaterThan(80);
    expect(texts.filter((text) => stray.test(text))).toEqual([]);
  });

  it('describes each house rule that it offers, with the usual choice first', () => {
    const { usual, offered } = ruleSet.houseRules;
    const firsts = Object.entries(ruleSet.guide.houseRules).map(([key, { options }]) => [key, options[0].value]);
    expect(firsts).toEqual(offered.map((key) => [key, usual[key]]));
  });

  it('reads the name that another rule set gives to an id that they share', () => {
    for (const [family, own] of Object.entries(ruleSet.catalogue)) {
      const shared = ALL[0].catalogue[family].filter(({ id }) => own.some((entry) => entry.id === id));
      expect(shared.map(({ name }) => findNamed(own, name)?.id)).toEqual(shared.map(({ id }) => id));
    }
  });
});
