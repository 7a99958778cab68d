import { describe, expect, it } from 'vitest';
import { PATHFINDER } from '../../2-rules/pathfinder/rule-set';
import { battleReport } from '../../5-papers/reports/battle-report';
import { readSetting } from '../../6-app/setting/read-setting';
import { writeSetting } from '../../6-app/setting/write-setting';
import { Kingdom, ORSA } from '../../testing/kingdom';
import { typed } from '../../testing/table';
import { SPEARS } from '../../testing/test-war';
import { aftermathRollKey } from './checklist';

const hp = (unit, to) => ({ kind: 'hp', unit, hp: to });
const PASS = typed({ [aftermathRollKey(0, 'morale')]: 10, [aftermathRollKey(0, 'boon')]: 10 });
const FAIL = typed({ [aftermathRollKey(0, 'morale')]: 9 });

/** Our armies, numbered from 0, beat a Large one of ACR 6. */
function won(armies, { rulings = [], muster = {}, before = () => {} } = {}) {
  const game = new Kingdom();
  const ours = armies.map((troops) => game.ours({ ...SPEARS, ...troops }, muster));
  before(game, ours);
  const battle = game.open(ours, [game.theirs({ ...SPEARS, name: 'Orcs', size: 'Large' })]);
  game.rule(battle, ...rulings, hp(ours.length, 0));
  const conclude = (options, ...choices) => game.act('battle.conclude', { battle, choices }, options);
  return { game, battle, ours, conclude, army: (force = 0) => game.war.get(ours[force]) };
}

describe('a victorious army', () => {
  it('gains Morale and a tactic on one Loyalty check, and its commander a boon on another', () => {
    const { game, conclude, army } = won([{}], { rulings: [hp(0, 1)], muster: { leader: ORSA } });
    conclude(PASS, { force: 0, tactic: 'taunt', boon: 'triage' });
    expect(army()).toMatchObject({ hp: 4, morale: 1, tactics: ['taunt'], cr: 4 });
    expect(game.war.get(army().commander).boons).toEqual(['triage']);
  });

  it('gains neither on a failure', () => {
    const { conclude, army } = won([{}]);
    conclude(FAIL, { force: 0, tactic: 'taunt' });
    expect([army().morale, army().tactics, army().tacticsOwed]).toEqual([0, undefined, undefined]);
  });

  it('can choose its tactic later, even at Morale +4', () => {
    const { game, conclude, army } = won([{ morale: 4 }]);
    conclude(PASS);
    expect(army()).toMatchObject({ morale: 4, tacticsOwed: 1 });
    game.act('unit.learnTactic', { unit: army().id, tactic: 'taunt' });
    expect([army().tactics, army().tacticsOwed]).toEqual([['taunt'], undefined]);
  });

  it.each([
    ['ACR 1', { cr: 1 }, undefined],
    ['a learned tactic at ACR 3', { cr: 3, tactics: ['taunt'] }, undefined],
    ['a printed tactic at ACR 3', { cr: 3, asPrinted: { tactics: ['taunt'] } }, undefined],
    ['Tactician at ACR 3', { cr: 3, abilities: [{ key: 'tactician' }] }, 1],
  ])('knows half its ACR in tactics: %s', (_, troops, owed) => {
    const { conclude, army } = won([troops]);
    conclude(PASS);
    expect([army().morale, army().tacticsOwed]).toEqual([1, owed]);
  });
});

describe('a beaten army', () => {
  it('is destroyed though its side wins, and its kingdom pays by its size', () => {
    const { game, battle, conclude, army } = won([{}, { size: 'Gargantuan' }], { rulings: [hp(1, 0)] });
    expect(game.failure('battle.conclude', { battle, choices: [{ force: 1, fate: 'regrouped' }] })?.kind).toBe(
      'refused',
    );
    conclude();
    expect(army(1).status).toBe('destroyed');
    expect(game.war.get(game.home)).toMatchObject({ economy: 6, loyalty: 8, stability: 7 });
  });

  it('deserts at the Upkeep if a rout takes it to −5', () => {
    const { game, conclude, army } = won([{}, { morale: -4 }], { rulings: [hp(1, 1)] });
    conclude(PASS, { force: 1, fate: 'routed' });
    expect(army(1)).toMatchObject({ status: 'routed', morale: -5, hp: 4 });
    game.act('unit.edit', { unit: army(1).id, troops: { name: 'Stragglers' } });
    const { change } = readSetting(writeSetting(game.war), { name: 'Copy', seed: 1 }).opening;
    expect(change.put).toContainEqual(expect.objectContaining({ name: 'Stragglers', morale: -5 }));
    game.days(7);
    expect(army(1).status).toBe('deserted');
  });

  it('is worth the XP of its ACR, which the report gives', () => {
    const worth = [1 / 8, 1 / 3, 1, 2, 3, 6, 11, 20].map((cr) => PATHFINDER.aftermath.xpFor({ ...SPEARS, cr }));
    expect(worth).toEqual([50, 135, 400, 600, 800, 2400, 12_800, 307_200]);
    const { game, conclude } = won([{}]);
    const { blocks } = battleReport(game.war, 'players', game.war.get(conclude().report), []);
    expect(JSON.stringify(blocks)).toContain('["Aldmark","Orcs","2,400"]');
  });
});

describe('Mercy', () => {
  const sicken = (game, ours) => {
    for (const penalty of [1, 2]) game.act('unit.edit', { unit: ours[penalty], disease: { penalty, cured: false } });
  };

  it.each([
    ['the sickest friend', [], [false, true]],
    ['the next, if the GM unticks that', [{ force: 2, ticks: { mercy: false } }], [true, false]],
  ])('cures %s', (_, choices, cured) => {
    const { conclude, army } = won([{ abilities: [{ key: 'mercy' }] }, {}, {}], { before: sicken });
    conclude(PASS, ...choices);
    expect([army(1).disease.cured, army(2).disease.cured]).toEqual(cured);
  });
});
