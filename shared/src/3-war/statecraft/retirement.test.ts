import { describe, expect, it } from 'vitest';
import { perform } from '../../6-app/registry/perform';
import { LEVY, PIKES, TestWar } from '../../testing/test-war';

function warWithAnArmy() {
  const play = new TestWar({ income: 5 });
  const pikes = play.raise(PIKES);
  const leader = { level: 3, leadership: 12 };
  const orsa = play.act('commander.create', {
    ...leader,
    polity: play.home,
    name: 'Orsa',
    office: 'ruler',
    unit: pikes,
  });
  const maud = play.act('commander.create', { ...leader, polity: play.foe, name: 'Maud' });
  play.act('commander.capture', { commander: maud, captor: play.home, ransom: 4 });
  const town = play.act('place.add', { name: 'Town', polity: play.home });
  return { play, pikes, orsa, maud, town };
}

describe('retiring a polity', () => {
  it('hands a conquered one to its heir, who then pays its army', () => {
    const { play, pikes, orsa, maud, town } = warWithAnArmy();
    play.act('polity.retire', { polity: play.home, heir: play.foe, army: 'fightsOn' });
    expect(play.war.all('entry').findLast(({ topic }) => topic === 'realm').text).toBe(
      'Aldmark falls to Gravemarch. It gives up 20 BP and 1 place.',
    );
    expect(play.war.all('entry').findLast(({ topic }) => topic === 'army')).toMatchObject({
      text: 'Aldmark is out of the war. Its force of 1 unit changes its allegiance.',
      about: [play.home],
    });
    expect(play.war.get(town).polity).toBe(play.foe);
    expect(play.war.get(pikes)).toMatchObject({ polity: play.foe, commander: orsa });
    expect(play.war.get(orsa)).toMatchObject({ polity: play.foe, office: null });
    expect(play.war.get(maud)).toMatchObject({ status: 'serving', captivity: null });
    play.days(7);
    expect([play.treasury, play.war.get(play.foe).treasury]).toEqual([0, 18]);
  });

  it('stops its income, its alliances and the tribute paid to it, until it is recalled', () => {
    const { play, pikes, orsa } = warWithAnArmy();
    play.act('polity.edit', { polity: play.foe, allies: [play.home] });
    play.act('polity.setIncome', { polity: play.foe, tributes: [{ to: play.home, amount: 1 }] });
    play.act('polity.retire', { polity: play.home });
    expect(play.war.get(play.foe)).toMatchObject({ allies: [], tributes: [] });
    expect([play.war.get(pikes).status, play.war.get(orsa).status]).toEqual(['disbanded', 'retired']);
    expect(perform(play.war, 'unit.restore', { unit: pikes }).failure.message).toContain('Recall it');
    expect(perform(play.war, 'commander.recall', { commander: orsa }).failure.message).toContain('Recall it');
    play.days(7);
    expect(play.treasury).toBe(20);
    play.act('polity.recall', { polity: play.home });
    play.days(7);
    expect(play.treasury).toBe(25);
  });

  it('says what becomes of its commanders, and leaves the conqueror its captive', () => {
    const { play, maud } = warWithAnArmy();
    const brand = play.act('commander.create', { level: 3, leadership: 12, polity: play.foe, name: 'Brand' });
    expect(play.act('polity.retire', { polity: play.foe, heir: play.home })).toEqual([
      'Gravemarch falls to Aldmark.',
      'Brand will serve no more, since Gravemarch has left the war.',
      'Maud will stay in captivity, with no polity to pay a ransom.',
    ]);
    expect(play.war.get(maud)).toMatchObject({ status: 'captive', polity: null, captivity: { captor: play.home } });
    expect(play.war.all('entry').slice(-2)).toMatchObject([
      { about: [brand, play.foe] },
      { about: [maud, play.foe, play.home] },
    ]);
  });

  it('names the battles planned with its units', () => {
    const { play, pikes } = warWithAnArmy();
    const sides = [{ units: [pikes] }, { units: [play.raise(LEVY, { polity: play.foe })] }];
    play.act('battle.plan', { name: 'The Ford', sides });
    expect(play.act('polity.retire', { polity: play.foe }).at(-1)).toMatch(/were to fight in The Ford/);
  });

  it('leaves it unable to ally, pay, be paid or hold a place', () => {
    const { play, town } = warWithAnArmy();
    const { home, foe } = play;
    play.act('polity.retire', { polity: home });
    play.act('treasury.record', { polity: foe, category: 'income', label: 'Tolls', amount: 5 });
    for (const asked of [
      ['polity.edit', { polity: foe, allies: [home] }],
      ['polity.edit', { polity: home, allies: [foe] }],
      ['polity.setIncome', { polity: foe, tributes: [{ to: home, amount: 1 }] }],
      ['polity.setIncome', { polity: home, taxes: true }],
      ['treasury.transfer', { from: foe, to: home, amount: 1 }],
      ['treasury.transfer', { from: home, to: foe, amount: 1 }],
      ['treasury.record', { polity: home, category: 'income', label: 'Tolls', amount: 1 }],
      ['treasury.correct', { polity: home, label: 'A slip', amount: 1 }],
      ['place.add', { name: 'Keep', polity: home }],
      ['place.edit', { place: town, polity: home }],
    ]) {
      expect(play.failure(...asked)?.message, asked[0]).toMatch(/^Aldmark is out of the war/);
    }
  });

  it('keeps the last polity in the war', () => {
    const play = new TestWar();
    play.raise(LEVY);
    play.act('polity.retire', { polity: play.foe });
    expect(perform(play.war, 'polity.retire', { polity: play.home }).failure.message).toContain('needs a polity');
  });
});
