import { describe, expect, it } from 'vitest';
import { Aldmark } from '../../testing/aldmark';
import { PIKES } from '../../testing/test-war';
import { offersUnlucky } from './captivity';

function captured() {
  const play = new Aldmark();
  const unit = play.muster(PIKES);
  const commander = play.commission({ unit, office: 'warden' });
  const capture = () => play.act('commander.capture', { commander, captor: play.foe, ransom: 3 });
  capture();
  return { play, unit, commander, capture };
}

describe('a captive', () => {
  it('leads nobody until ransomed, which both ledgers show', () => {
    const { play, unit, commander } = captured();
    expect(play.war.get(unit).commander).toBeNull();
    expect(play.failure('commander.assign', { commander, unit }).message).toMatch(/is a captive/);
    play.act('commander.ransom', { commander });
    expect(play.war.all('posting').slice(-2)).toMatchObject([
      { balance: 17, lines: [{ category: 'ransom', amount: -3 }] },
      { polity: play.foe, balance: 23, lines: [{ category: 'ransom', amount: 3 }] },
    ]);
    expect(play.failure('commander.ransom', { commander }).message).toBe('Ysolde is not a captive');
  });

  it('stays held while the price is past the treasury', () => {
    const { play, commander } = captured();
    expect(play.failure('commander.ransom', { commander, price: 21 }).message).toBe(
      'That costs 21 BP, and Aldmark has 20 BP',
    );
  });

  it('may be called unlucky from the second ransom, for 1 Morale', () => {
    const { play, unit, commander, capture } = captured();
    expect(offersUnlucky(play.war.get(commander))).toBe(false);
    play.act('commander.ransom', { commander });
    capture();
    expect(offersUnlucky(play.war.get(commander))).toBe(true);
    play.act('commander.ransom', { commander, price: 7, unlucky: true });
    play.act('commander.assign', { commander, unit });
    expect([play.treasury, play.figures(unit).morale]).toEqual([10, 11]);
  });

  it.each([
    ['released', 'serving', 'warden'],
    ['rescued', 'serving', 'warden'],
    ['executed', 'dead', null],
  ])('can be %s, with no BP paid', (how, status, office) => {
    const { play, commander } = captured();
    play.act('commander.endCaptivity', { commander, how });
    expect(play.war.get(commander)).toMatchObject({ status, office, captivity: null, timesRansomed: 0 });
    expect(play.lastEntry.about).toContain(play.foe);
    expect(play.treasury).toBe(20);
  });
});
