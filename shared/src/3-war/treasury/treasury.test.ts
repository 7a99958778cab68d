import { describe, expect, it } from 'vitest';
import { perform } from '../../6-app/registry/perform';
import { PIKES, TestWar } from '../../testing/test-war';
import { ledgerCsv } from './ledger';

describe('a ledger', () => {
  it('takes entries and corrections as new lines, with a running balance', () => {
    const game = new TestWar();
    game.act('treasury.record', { polity: game.home, category: 'income', label: 'Plunder', amount: 9 });
    game.act('treasury.record', { polity: game.home, category: 'expense', label: 'Feast', amount: 4 });
    game.act('treasury.correct', { polity: game.home, label: 'The plunder was 6', amount: -3 });
    expect(game.ledger().map(({ amount, balance }) => [amount, balance])).toEqual([
      [20, 20],
      [9, 29],
      [-4, 25],
      [-3, 22],
    ]);
  });

  it('posts a gift in both ledgers', () => {
    const game = new TestWar();
    game.act('treasury.transfer', { from: game.home, to: game.foe, amount: 7, reason: 'dowry' });
    expect([game.ledger().at(-1), game.ledger(game.foe).at(-1)]).toMatchObject([
      { category: 'gift', label: 'To Gravemarch: dowry', amount: -7, balance: 13 },
      { category: 'gift', label: 'From Aldmark: dowry', amount: 7, balance: 7 },
    ]);
  });

  it.each([
    [21, 'Aldmark has only 20 BP'],
    [0, 'Enter a whole number from 1 to 1,000,000,000'],
    [1.5, 'Enter a whole number from 1 to 1,000,000,000'],
  ])('refuses a gift of %d BP beside its field', (amount, message) => {
    const { war, home, foe } = new TestWar();
    const { failure } = perform(war, 'treasury.transfer', { from: home, to: foe, amount });
    expect(failure).toMatchObject({ field: 'amount', message });
  });
});

describe('a spreadsheet', () => {
  it('gets names as text and amounts as numbers', () => {
    const game = new TestWar();
    game.raise({ ...PIKES, name: '=1+1' });
    game.raise({ ...PIKES, name: 'Orrin’s "Wolves", 狼' });
    game.closeWeek();
    expect(ledgerCsv(game.war.settings.calendar, game.ledger(), 'en').split('\r\n')).toEqual([
      '\uFEFFWeek,Date,Category,Entry,Detail,BP,Balance',
      '1,1 Seedtime 1000,Opening,Opening treasury,,20,20',
      `1,7 Seedtime 1000,Consumption,"'=1+1",,-2,18`,
      '1,7 Seedtime 1000,Consumption,"Orrin’s ""Wolves"", 狼",,-2,16',
      '',
    ]);
  });
});

describe('a polity', () => {
  it('is founded with an opening line and a colour of its own, under a name that is free', () => {
    const game = new TestWar();
    const id = game.act('polity.found', { name: 'Saltmere', treasury: 12 });
    expect([game.war.get(id).colour, game.ledger(id)[0].balance]).toEqual(['forest', 12]);
    expect(perform(game.war, 'polity.found', { name: 'aldmark', treasury: 0 }).failure.field).toBe('name');
  });

  it('cannot have its treasury edited', () => {
    const game = new TestWar();
    game.act('polity.edit', { polity: game.home, unrest: 3, treasury: 999 });
    expect(game.war.get(game.home)).toMatchObject({ name: 'Aldmark', unrest: 3, treasury: 20 });
  });

  it('makes and ends an alliance on both sides', () => {
    const game = new TestWar();
    game.act('polity.edit', { polity: game.home, allies: [game.foe] });
    expect(game.war.get(game.foe).allies).toEqual([game.home]);
    game.act('polity.edit', { polity: game.foe, allies: [] });
    expect(game.war.get(game.home).allies).toEqual([]);
  });
});
