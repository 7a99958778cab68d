import Papa from 'papaparse';
import { expect, it } from 'vitest';
import { DEFAULT_CALENDAR } from '../../3-war/calendar/presets';
import { commandersChart, expectationChart, hpChart, lossesChart, outcomesChart } from './battle-charts';
import { battlesCsv } from './battles';

const [aldmark, gravemarch] = [
  { id: 'polity:1', name: 'Aldmark' },
  { id: 'polity:2', name: 'Gravemarch' },
];
const force = (side, polity, commander) => ({
  side,
  polity: polity.id,
  commander,
  hpBefore: 16,
  hpAfter: 5,
  fate: 'routed',
});

/** Aldmark's Ysolde is on side `ours`, and had the given chance in a hundred. */
function battle(day, ours, winner, chance, lost = 0) {
  const inOrder = (pair) => (ours === 0 ? pair : pair.toReversed());
  return {
    name: 'Ford',
    place: null,
    day,
    winner,
    ending: 'fought',
    rounds: 2,
    sides: inOrder([aldmark, gravemarch]).map((polity) => ({ name: polity.name, polities: [polity] })),
    forces: [
      force(ours, aldmark, { id: 'commander:3', name: 'Ysolde' }),
      force(1 - ours, gravemarch, { id: null, name: 'Nobody' }),
    ],
    odds: chance && { trials: 100, wins: inOrder([chance, 100 - chance]), draws: 0 },
    cost: [{ polity: aldmark.id, bp: lost }],
  };
}

const battles = [battle(0, 0, 0, 75), battle(6, 1, 0, 40, 25), battle(14, 1, 1, null), battle(15, 0, null, 50, 9)];
const span = { fromWeek: 1, toWeek: 3 };
const rows = ({ points }) => points.map(({ x, values }) => [x, ...values].join(' '));

it('counts a polity’s wins, draws, defeats and losses by week', () => {
  expect(rows(outcomesChart(battles, aldmark.id, span))).toEqual(['1 1 0 1', '2 0 0 0', '3 1 1 0']);
  expect(rows(lossesChart(battles, [aldmark, gravemarch], span))).toEqual(['1 25 0', '2 0 0', '3 9 0']);
  expect(rows(commandersChart(battles))).toEqual(['Ysolde 2 1 1']);
});

it('sets wins against opening odds, leaving out a battle that has none', () => {
  expect(rows(expectationChart(battles, aldmark))).toEqual(['0 0 0', '1 1 0.75', '2 1 1.15', '3 1 1.65']);
});

it('draws a crowded side as one line', () => {
  const forces = (count) => Array.from({ length: count }, () => ({ name: 'Levy', hpByRound: [8, 3] }));
  expect(rows(hpChart([...forces(1), { name: 'Late', hpByRound: [null, 4] }]))).toEqual(['0 8 ', '1 3 4']);
  expect(rows(hpChart(forces(8)))).toEqual(['0 64', '1 24']);
});

it('exports a row a battle, with formulas inert', () => {
  const csv = battlesCsv(
    { calendar: DEFAULT_CALENDAR },
    [{ ...battles[1], name: '=1+1', place: 'Orrin’s "Ford", 狼' }],
    'en',
  );
  expect(Papa.parse(csv, { header: true, skipEmptyLines: true }).data).toMatchObject([
    {
      Week: '1',
      Battle: "'=1+1",
      Place: 'Orrin’s "Ford", 狼',
      Result: 'Gravemarch won',
      Defender: 'Aldmark',
      'Defender hp after': '5',
      'Defender BP lost': '25',
      'Defender odds %': '40',
      'Attacker BP lost': '0',
    },
  ]);
});
