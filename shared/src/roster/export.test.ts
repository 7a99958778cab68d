import fc from 'fast-check';
import { expect, it } from 'vitest';
import { SIZES } from '../army/sizes';
import { ALIGNMENTS } from '../army/troops';
import { patternOf } from '../army/unit';
import { Aldmark } from '../testing/aldmark';
import { PIKES } from '../testing/test-war';
import { rosterCsv } from './export';
import { readTable } from './reading';
import { tablesInFile } from './sources';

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
  'a\u2028b;\tc',
];

async function expectRoundTrip(play) {
  const units = play.war.all('unit');
  const [table] = await tablesInFile(Buffer.from(rosterCsv(play.war, units)), 'roster.csv');
  const { rows } = readTable(table, { rules: play.war.all('rule') });
  expect(rows.map(({ troops }) => troops)).toEqual(units.map(patternOf));
}

it('an exported roster imports unchanged, whatever its names', async () => {
  const play = new Aldmark();
  for (const name of AWKWARD) {
    const abilities = [
      { key: 'Favored Enemy', tag: `${name} kin` },
      { key: 'Favored Enemy', tag: 'elves (grey), "mostly"' },
    ];
    play.muster({ ...PIKES, name, creature: `${name} folk`, abilities });
  }
  await expectRoundTrip(play);
});

it('an exported roster keeps the GM’s own abilities', async () => {
  const play = new Aldmark();
  const name = '"Well" drilled';
  play.act('rule.save', {
    kind: 'ability',
    name,
    description: '',
    effects: [{ figure: 'ac', amount: 1, when: 'always' }],
  });
  play.muster({ ...PIKES, abilities: [{ key: name }, { key: 'Trample' }] });
  await expectRoundTrip(play);
});

it('an exported roster raises no question, whatever its figures', async () => {
  const troops = fc.record({
    name: fc.string({ minLength: 1, unit: 'grapheme-ascii' }).filter((name) => name.trim()),
    size: fc.constantFrom(...SIZES),
    hd: fc.nat(100),
    ac: fc.nat(30),
    morale: fc.nat(20),
    move: fc.nat(130),
    alignment: fc.constantFrom(...ALIGNMENTS),
    resources: fc.subarray([
      { key: 'Mounts', value: 3 },
      { key: 'Improved Weapons', tag: 'Cold Iron' },
      { key: 'Siege Engines', value: 2 },
    ]),
    abilities: fc.subarray([
      { key: 'Spellcasting', value: 0, ranged: true },
      { key: 'Immunity', tag: 'Fear' },
      { key: 'Ability Damage/Drain' },
    ]),
  });
  const play = new Aldmark();
  for (const each of fc.sample(troops, { seed: 3, numRuns: 150 })) play.muster(each);
  await expectRoundTrip(play);
});

it('a formula in a name is inert in a spreadsheet', () => {
  const play = new Aldmark();
  play.muster({ ...PIKES, name: '=1+1' });
  expect(rosterCsv(play.war, play.war.all('unit')).split('\r\n')[1]).toMatch(/^"'=1\+1",V,2,14/);
});
