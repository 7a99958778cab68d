import { describe, expect, it } from 'vitest';
import { rollTotal } from '../../../1-core/figures/logged-roll';
import { Rehearsal } from '../../../testing/rehearsal';
import { aurasOpenTo, leadershipScore, rankOf, rankTitle } from './rank';

function paladin(rating) {
  const play = new Rehearsal();
  const commander = play.officer('Ysolde', rating, { alignment: 'Lawful Good', charisma: 2, leaderFeats: 1 });
  return { play, commander, rank: () => rankOf(play.war, commander) };
}

describe('a commander', () => {
  it('is promoted on the table’s points, or by overruling it', () => {
    const { play, commander, rank } = paladin(1);
    play.act('rank.award', { commander, points: 14, medal: 'The Salt Star' });
    expect(play.objection('rank.promote', { commander, from: 1 }).message).toBe(
      'Sergeant takes 25 promotion points, and Ysolde has 24.',
    );
    play.act('rank.award', { commander, points: 1 });
    play.act('rank.promote', { commander, from: 1 });
    expect(rank()).toMatchObject({ rating: 2, points: 25, medals: [{ name: 'The Salt Star', day: 0 }] });
  });

  it.each(['rank.promote', 'rank.demote'])('changes rank once when %s is sent twice', (change) => {
    const { play, commander } = paladin(3);
    play.act(change, { commander, from: 3 }, { overrule: true });
    expect(play.objection(change, { commander, from: 3 }).kind).toBe('refused');
  });

  it('goes by their polity’s name for the rank', () => {
    const { play, commander } = paladin(3);
    const title = () => rankTitle(play.war, play.war.get(commander));
    expect(title()).toBe('Lieutenant');
    play.act('rank.setNames', { polity: play.polity, names: 'a b c Thane e f g h'.split(' ') });
    expect(title()).toBe('Thane');
  });

  it.each([
    [1, 8],
    [4, 10],
  ])('of level 5 and rating %i has Leadership %i, from the better of Charisma and rating', (rating, score) => {
    const { play, commander } = paladin(rating);
    expect(leadershipScore(play.war, commander).value).toBe(score);
  });

  it('pulls rank by the difference in rating', () => {
    const { play, commander } = paladin(4);
    expect(rollTotal(play.roll('rank.pull', { commander, intimidate: 2, over: 1 }, [10]))).toBe(10 + 5);
    expect(play.objection('rank.pull', { commander, intimidate: 2, over: 4 }).kind).toBe('caution');
  });

  it('may swap aura once for a promotion', () => {
    const { play, commander } = paladin(2);
    const swap = (aura) => play.objection('rank.chooseAura', { commander, aura })?.message;
    play.act('rank.chooseAura', { commander, aura: 'protective-commander' });
    expect(swap('defensive-commander')).toContain('only on being promoted');
    play.act('rank.promote', { commander, from: 2 }, { overrule: true });
    expect(swap('elf-commander')).toBe('Elf Commander needs Elf blood and Chaotic Good alignment.');
    play.act('rank.chooseAura', { commander, aura: 'healing-commander' });
    expect(swap('defensive-commander')).toContain('only on being promoted');
  });

  it('keeps an aura on demotion, and must replace one that they no longer qualify for', () => {
    const { play, commander, rank } = paladin(3);
    play.act('rank.chooseAura', { commander, aura: 'defensive-commander' });
    play.act('rank.demote', { commander, from: 3 });
    expect(rank()).toMatchObject({ aura: 'defensive-commander', maySwap: false });
    play.act('rank.demote', { commander, from: 2 });
    expect([rank().aura, aurasOpenTo(rank())]).toEqual([null, ['protective-commander']]);
    play.act('rank.chooseAura', { commander, aura: 'protective-commander' });
    play.act('rank.setSheet', { commander, sheet: { alignment: 'Neutral Good' } });
    expect([rank().aura, aurasOpenTo(rank())]).toEqual([null, []]);
  });
});
