import fc from 'fast-check';
import { expect, it } from 'vitest';
import { MASS_COMBAT } from '../../2-rules/mass-combat/rule-set';
import { ALIGNMENTS } from '../../2-rules/model/troops';
import { sizesOf } from '../../2-rules/troops/sizes';
import { patternOf } from '../../3-war/forces/unit';
import { Aldmark } from '../../testing/aldmark';
import { PIKES } from '../../testing/test-war';
import { rosterCsv } from './export';
import { readTable } from './reading';
import { fileSource } from './sources';

const AWKWARD = [
  'Orrin’s "Wolves" & <b>Sons</b>, 狼',
  '__proto__',
  '=1+1',
  "'=1+1",
  '-',
  'None',
  'Total',
  'Name',
  '# 1',
  'a;=1+1,@b',
  '"Iron" Guard',
  'Łucznicy',
  'a\u2028b;\tc',
];

function expectRoundTrip(play) {
  const units = play.war.all('unit');
  for (const locale of ['en', 'de']) {
    const [table] = fileSource(Buffer.from(rosterCsv(play.war, units, locale)), 'roster.csv').tables;
    const { rows } = readTable(table, { rules: play.war.all('rule') });
    expect(rows.map(({ troops }) => troops)).toEqual(units.map(patternOf));
  }
}

it('an exported roster imports unchanged, whatever its names', () => {
  const play = new Aldmark();
  for (const name of AWKWARD) {
    const abilities = [
      { key: 'favored-enemy', tag: `${name} kin` },
      { key: 'favored-enemy', tag: 'elves (grey), "mostly"' },
    ];
    play.muster({ ...PIKES, name, creature: `${name} folk`, abilities });
  }
  expectRoundTrip(play);
});

it('an exported roster keeps the GM’s own abilities', () => {
  const play = new Aldmark();
  const name = '"Well" drilled';
  const key = play.act('rule.save', {
    kind: 'ability',
    name,
    description: '',
    effects: [{ figure: 'ac', amount: 1, when: 'always' }],
  });
  play.muster({ ...PIKES, abilities: [{ key }, { key: 'trample' }] });
  expectRoundTrip(play);
});

it('an exported roster raises no question, whatever its figures', () => {
  const troops = fc.record({
    name: fc.string({ minLength: 1, unit: 'grapheme-ascii' }).filter((name) => name.trim()),
    size: fc.constantFrom(...sizesOf(MASS_COMBAT)),
    hd: fc.nat(100),
    ac: fc.nat(30),
    morale: fc.nat(20),
    move: fc.nat(130),
    alignment: fc.constantFrom(...ALIGNMENTS),
    resources: fc.subarray([
      { key: 'mounts', value: 3 },
      { key: 'improved-weapons', tag: 'Cold Iron' },
      { key: 'siege-engines', value: 2 },
    ]),
    abilities: fc.subarray([
      { key: 'spellcasting', value: 0, ranged: true },
      { key: 'immunity', tag: 'fear' },
      { key: 'ability-damage-drain' },
    ]),
  });
  const play = new Aldmark();
  for (const each of fc.sample(troops, { seed: 3, numRuns: 150 })) play.muster(each);
  expectRoundTrip(play);
});

it('a formula in a name is inert in a spreadsheet', () => {
  const play = new Aldmark();
  play.muster({ ...PIKES, name: '=1+1' });
  expect(rosterCsv(play.war, play.war.all('unit'), 'en').split('\r\n')[1]).toMatch(/^"'=1\+1",V,2,14/);
});
