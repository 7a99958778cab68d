import { expect, it } from 'vitest';
import { digestOf, treasuryWeeks } from './weeks';

const posting = (day, balance, amounts) =>
  digestOf({
    polity: 'polity:1',
    day,
    balance,
    lines: Object.entries(amounts).map(([category, amount]) => ({ category, amount, label: category })),
  });

it('sums each week, and carries the balance through quiet ones', () => {
  const postings = [
    posting(0, 20, { opening: 20 }),
    posting(3, 11, { muster: -9 }),
    posting(6, 14, { income: 5, taxes: 2, consumption: -3, arrears: -1 }),
    posting(14, 18, { gift: 4 }),
  ];
  expect(treasuryWeeks(postings, 4).get('polity:1')).toEqual([
    { week: 1, opening: 20, income: 7, consumption: 4, other: -9, balance: 14 },
    { week: 2, opening: 14, income: 0, consumption: 0, other: 0, balance: 14 },
    { week: 3, opening: 14, income: 0, consumption: 0, other: 4, balance: 18 },
    { week: 4, opening: 18, income: 0, consumption: 0, other: 0, balance: 18 },
  ]);
});

it('opens with the right balance when given only the later postings', () => {
  expect(treasuryWeeks([posting(20, 14, { income: 5, consumption: -3 })], 3).get('polity:1')).toEqual([
    { week: 3, opening: 12, income: 5, consumption: 3, other: 0, balance: 14 },
  ]);
});
