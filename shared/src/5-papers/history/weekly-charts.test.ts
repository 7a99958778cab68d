import { expect, it } from 'vitest';
import { gathered, valueTicks } from '../charts/chart';
import { consumptionByCause, consumptionByUnit, treasuryChart } from './weekly-charts';

const aldmark = { id: 'polity:1', name: 'Aldmark', colour: 'azure' };
const pairs = ({ points }) => points.map(({ x, values }) => [x, ...values]);
const paid = (unit, label, amount, causes) => ({ category: 'consumption', unit, label, amount: -amount, causes });
const lines = [
  paid('unit:5', 'Pikes', 5, [
    ['Base', 2],
    ['Siege Engines', 3],
  ]),
  paid('unit:6', 'Levy', 1),
  paid('unit:5', 'Old Pikes', 4, [
    ['Base', 2],
    ['Siege Engines', 6],
    ['Live off the Land', -4],
  ]),
  { category: 'arrears', unit: 'unit:6', label: 'Levy', amount: -1 },
];

it('splits the same 11 BP by unit and by cause', () => {
  expect(pairs(consumptionByUnit(aldmark, lines))).toEqual([
    ['Old Pikes', 9],
    ['Levy', 2],
  ]);
  expect(pairs(consumptionByCause(aldmark, lines))).toEqual([
    ['Siege Engines', 9],
    ['The troops', 5],
    ['Arrears', 1],
    ['Live off the Land', -4],
  ]);
});

it('starts each treasury on the eve of its first week', () => {
  const weeks = new Map([
    ['polity:1', [1, 2].map((week) => ({ week, opening: 23 - 3 * week, balance: 20 - 3 * week }))],
    ['polity:2', [{ week: 2, opening: 9, balance: 8 }]],
  ]);
  expect(pairs(treasuryChart([aldmark, { id: 'polity:2' }], weeks, 1))).toEqual([
    [0, 20, null],
    [1, 17, 9],
    [2, 14, 8],
  ]);
});

it('merges crowded points: bars keep their sum, and lines their last value', () => {
  const chart = { series: [{}], points: [1, 2, 3, 4, 5].map((x) => ({ x, values: [10 * x] })) };
  expect(pairs(gathered({ ...chart, kind: 'stack' }, 2))).toEqual([
    [3, 60],
    [5, 90],
  ]);
  expect(pairs(gathered({ ...chart, kind: 'line' }, 2))).toEqual([
    [3, 30],
    [5, 50],
  ]);
});

it.each([
  ['line', [24, 3], [0, 5, 10, 15, 20, 25]],
  ['stack', [24, 3], [0, 10, 20, 30]],
  ['ranking', [-4, 9], [-5, 0, 5, 10]],
  ['line', [0, null], [0, 1]],
])('marks the axis of a %s of %j', (kind, values, ticks) => {
  expect(valueTicks(kind, [{ x: 1, values }])).toEqual(ticks);
});
