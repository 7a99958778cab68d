import fc from 'fast-check';
import { expect, it } from 'vitest';
import { writeInTurn } from '../../3-war/government/turn-log';
import { changeUnrest } from '../../3-war/government/unrest';
import { hex, hexes, MappedWar } from '../../testing/mapped-war';
import { playersMapView } from '../map/players-map-view';
import { toMarkdown } from './markdown';
import { politySheet } from './polity-sheet';
import { turnReport } from './turn-report';

const words = fc.constantFrom('Treachery', 'The Duke’s bribe', 'A cult');

/** What the players cannot know. */
const hidden = fc.record({
  term: words,
  field: words,
  lines: fc.array(words, { maxLength: 2 }),
  rival: fc.integer({ min: 1, max: 30 }),
  unseen: fc.subarray(['fort', 'mine', 'farm']),
  features: fc.subarray(['lair', 'ruin', 'resource']),
});

/** Both versions of all the papers of a governed polity, through one turn. */
function played(secret) {
  const game = new MappedWar(['p'.repeat(24), 'p'.repeat(24)]);
  const { war, home: polity, foe } = game;
  const act = (action, input) => game.act(action, input, { overrule: true });
  act('polity.edit', { polity, players: true });
  game.town('Ford', polity, '0101');
  act('map.paint', { ink: { layer: 'border', polity }, hexes: hexes('0101 0102 0201') });
  act('government.begin', { polity, keepFigures: false, fields: [{ name: secret.field, value: secret.term }] });
  act('government.begin', { polity: foe, land: { claimed: secret.rival } });
  act('adjustment.save', {
    polity,
    name: secret.term,
    amounts: { economy: 2, consumption: 1, crime: 1 },
    secret: true,
  });
  act('land.setHex', { hex: hex('0102'), improvements: ['farm'], features: ['landmark'] });
  act('land.setHex', { hex: hex('2001'), improvements: ['quarry'], features: secret.features });
  act('map.explore', { hexes: hexes('2001') });
  for (const name of ['2001', '2402']) act('land.setHex', { hex: hex(name), improvements: secret.unseen });
  game.arrange('Plot', (draft) => {
    changeUnrest(draft, polity, 1, secret.term);
    writeInTurn(
      draft,
      polity,
      secret.lines.map((text) => ({ phase: 'events', text, secret: true })),
    );
  });
  act('turn.finish', { polity, number: 1 });
  const [report] = war.all('turnReport');
  const papers = (audience) => [politySheet(war, audience, polity), turnReport(war, audience, report)].map(toMarkdown);
  return { game, shown: [...papers('players'), playersMapView(war).sites], gm: papers('gm').join() };
}

it('gives the players the same of two governments that differ only in what they cannot know', () => {
  fc.assert(
    fc.property(hidden, hidden, (first, second) => {
      const [one, other] = [played(first), played(second)];
      expect(one.shown).toEqual(other.shown);
      expect(one.shown[0]).toContain('The GM’s ruling +2');
      expect(one.shown[2]).toEqual([
        { hex: hex('0102'), marks: ['farm', 'landmark'] },
        { hex: hex('2001'), marks: ['quarry'] },
      ]);
      for (const text of [first.term, first.field, ...first.lines]) expect(one.gm).toContain(text);
    }),
    { seed: 14, numRuns: 10, endOnFailure: true },
  );
});

it('keeps the sheet and the turns of another polity from the players', () => {
  const { war, foe } = played(fc.sample(hidden, { seed: 1 })[0]).game;
  expect(() => politySheet(war, 'players', foe)).toThrow(/its sheet is secret/);
  expect(() => turnReport(war, 'players', { ...war.all('turnReport')[0], polity: foe })).toThrow(
    /its turns are secret/,
  );
});
