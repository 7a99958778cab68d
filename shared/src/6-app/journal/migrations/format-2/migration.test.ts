import { describe, expect, it } from 'vitest';
import { seedAftermaths } from './aftermath-seeds';
import { nameCaptors } from './captors';
import { markMergedUnits } from './mergers';

/** Each version of a record, once the rewrite has been given a step for each list of records. */
const versions = (rewrite, id, ...puts) =>
  rewrite(puts.map((put) => ({ label: '', change: { put, del: [] } })))
    .flatMap(({ change }) => change.put)
    .filter((record) => record.id === id);

describe('a captor', () => {
  const polities = ['Aldmark', 'Gravemarch', 'Duchy'].map((name, at) => ({ id: `polity:${at + 1}`, name }));
  const grath = (captor) => ({ id: 'commander:4', captivity: captor ? { captor } : null });
  const report = {
    id: 'report:5',
    sides: [{ polities: [polities[0]] }, { polities: [polities[1]] }],
    forces: [{ commander: null }, { commander: { id: 'commander:4', fate: 'captured' } }],
    aftermath: [{ force: 1, text: 'Fate 24 on d100: Grath is taken captive by Duchy, and held for 4 BP.' }],
  };
  const entry = (serial, words, ...more) => ({
    id: `entry:${serial}`,
    topic: 'commanders',
    text: `Grath is ${words}.`,
    about: ['commander:4', 'polity:2', ...more],
  });
  const freed = entry(9, 'rescued from captivity');

  it('is named in a report, and in its later versions once the captive is free', () => {
    const reports = versions(nameCaptors, 'report:5', polities, [report, grath('polity:3')], [grath()], [report]);
    expect(reports.map(({ forces }) => forces[1].commander.captor)).toEqual(['polity:3', 'polity:3']);
  });

  it.each([
    ['an earlier step', [[grath('polity:1')], [grath(), freed]], ['polity:1']],
    ['a battle in the same week of an export', [[grath('polity:1')], [freed, report, grath()]], ['polity:3']],
    ['the GM’s word', [[entry(6, 'taken captive by Aldmark, and held for 1,200 BP', 'polity:1'), freed]], ['polity:1']],
    ['nobody', [[grath('polity:1')], [entry(6, 'taken captive, and held for 0 BP'), freed]], []],
  ])('joins the entry that ends a captivity begun by %s', (_, puts, captors) => {
    expect(versions(nameCaptors, freed.id, polities, ...puts)[0].about).toEqual([...freed.about, ...captors]);
  });
});

it('a merged unit names its heir until it is restored', () => {
  const merger = {
    id: 'entry:4',
    topic: 'army',
    text: 'A and B merge as A, Size VI.',
    about: ['unit:2', 'polity:1', 'unit:3'],
  };
  const [active, gone] = ['active', 'disbanded'].map((status) => ({ id: 'unit:3', status }));
  const units = versions(markMergedUnits, 'unit:3', [active], [gone, merger], [gone], [active], [gone]);
  expect(units.map(({ mergedInto }) => mergedInto)).toEqual([undefined, 'unit:2', 'unit:2', undefined, undefined]);
});

it('an ended battle gets one seed, which later dice do not move', () => {
  const at = (status, word) => [
    { id: 'clock:0', dice: [word, 2, 3, 4] },
    { id: 'battle:7', status },
  ];
  const battles = versions(seedAftermaths, 'battle:7', at('open', 1), at('ended', -50), at('ended', 99));
  const [open, ended, later] = battles.map(({ aftermathSeed }) => aftermathSeed);
  expect([open, Number.isInteger(ended), later]).toEqual([undefined, true, ended]);
});
