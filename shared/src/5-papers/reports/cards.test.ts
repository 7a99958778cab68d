import { expect, it } from 'vitest';
import { freshUnit } from '../../3-war/forces/unit';
import { Playthrough } from '../../6-app/registry/playthrough';
import { PIKES } from '../../testing/test-war';
import { commanderCards, unitCards } from './cards';
import { toMarkdown } from './markdown';
import { tableReference } from './reference';
import { roster } from './roster';

const OWN_TEXT = 'Knows the marsh paths';
/** ACR 1/3, so 1 hp and DV 10 by the formula. */
const BOGGARDS = {
  ...{ name: 'Boggards', size: 'Medium', cr: 1 / 3, hitDie: 8, feet: 30, morale: 1, alignment: 'Neutral' },
  ...{ resources: [], abilities: [], asPrinted: { hp: 4, ac: 2, tactics: ['taunt'] } },
};

function enemyOf(ruleSet, troops, revealed = 'scouted') {
  const play = new Playthrough(
    { name: 'Test', ruleSet, polities: [{ name: 'Karst', treasury: 0, players: false }] },
    1,
  );
  const [{ id }] = play.war.all('polity');
  play.arrange('Raise', (war) => war.add('unit', { ...freshUnit({ ...troops, ownText: [OWN_TEXT] }, id), revealed }));
  return { play, polity: id, war: play.war };
}

it('gives a Pathfinder army its own figures, and says how the printed ones differ', () => {
  const [card] = unitCards(enemyOf('pathfinder', BOGGARDS).war, 'gm', {}).blocks[0].cards;
  expect(Object.fromEntries(card.figures)).toMatchObject({ ACR: '1/3', DV: '12', OM: '+0', Morale: '+1' });
  expect(Object.fromEntries(card.details)).toMatchObject({
    Tactics: 'Taunt',
    'As printed': 'hp 4 higher, DV 2 higher',
  });
  expect(card.boxes.max).toBe(5);
});

it.each([
  ['mass-combat', PIKES],
  ['pathfinder', BOGGARDS],
])('prints own text for the players only once they have scouted it, in %s', (ruleSet, troops) => {
  const printed = (audience, revealed) => toMarkdown(unitCards(enemyOf(ruleSet, troops, revealed).war, audience, {}));
  expect(printed('gm', 'unknown')).toContain(OWN_TEXT);
  expect(printed('players', 'scouted')).toContain(OWN_TEXT);
  expect(printed('players', 'seen')).not.toMatch(/marsh|printed|Taunt/);
});

it.each([
  ['mass-combat', PIKES, { leadership: 12 }, /\b(ACR|CR|DV|[Kk]ingdom|Charisma)\b|[{}]/],
  [
    'pathfinder',
    BOGGARDS,
    { leadership: 4, charisma: 2, soldier: 5 },
    /\b(HD|AC|[Uu]nits?|[Pp]olity|under Morale)\b|[{}]/,
  ],
])('uses no word of another game on the pages of %s', (ruleSet, troops, scores, foreign) => {
  const { play, polity } = enemyOf(ruleSet, troops);
  play.act('commander.create', { polity, name: 'Ysolde', level: 3, ...scores });
  const { war } = play;
  const pages = [unitCards(war, 'gm', {}), commanderCards(war, 'gm', {}), roster(war, 'gm'), tableReference(war, 'gm')];
  expect(pages.map(toMarkdown).join('\n')).not.toMatch(foreign);
});

it('names an ability once, however often it is held', () => {
  const abilities = ['fear', 'poison'].map((tag) => ({ key: 'immunity', tag }));
  const [card] = unitCards(enemyOf('pathfinder', { ...BOGGARDS, abilities }).war, 'gm', {}).blocks[0].cards;
  expect(card.details.map(([name]) => name).filter((name) => name.startsWith('Immunity'))).toEqual([
    'Immunity (Fear, Poison)',
  ]);
});

it('counts a commander’s boons in what they add to Morale checks', () => {
  const { play, polity } = enemyOf('pathfinder', BOGGARDS);
  const leader = { name: 'Ysolde', level: 4, charisma: 2, soldier: 5, leadership: 6, boons: ['loyalty'] };
  play.act('commander.create', { ...leader, polity });
  const [card] = commanderCards(play.war, 'gm', {}).blocks[0].cards;
  // Charisma 2, a fifth of 5 ranks, and Loyalty's 2.
  expect(Object.fromEntries(card.figures)).toMatchObject({ Charisma: '+2', 'Morale checks': '+5' });
});
