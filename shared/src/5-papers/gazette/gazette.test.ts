import { describe, expect, it } from 'vitest';
import { hexIn } from '../../1-core/hexes/hex';
import { Campaign } from '../../3-war/campaign/campaign';
import { Draft } from '../../3-war/campaign/draft';
import { BorderWar, row } from '../../testing/border-war';
import { Duchy } from '../../testing/duchy';
import { Table } from '../../testing/table';
import { LEVY, PIKES } from '../../testing/test-war';
import { playersMapView } from '../map/players-map-view';
import { chronicleOf } from '../reports/chronicle';
import { toMarkdown } from '../reports/markdown';
import { bringNewsForward } from './actions';
import { viewOfKept } from './kept-map';
import { fullnessOf, gazettePrintout } from './layout';
import { newsOf } from './news';
import { gazetteInputOf, proofOf, withLineAdded, withLinesSwapped } from './proof';
import { withoutSums } from './prose';
import { historyOf } from './unreported';

const proof = ({ war }, edits) => proofOf(war, newsOf(war, historyOf(war)), true, edits);
const told = (game, edits) =>
  gazetteInputOf(proof(game, edits))
    .lines.map(({ text }) => text)
    .join('\n');
const end = (game, edits) => game.war.get(game.act('evening.end', gazetteInputOf(proof(game, edits))));
const share = (game, text) => game.act('note.add', { text, shared: true });

function win(game, name, place) {
  const [ours, theirs] = [game.ours(PIKES, { place }), game.theirs(LEVY, { place })];
  game.decide(game.plan([ours], [theirs], { name, place }), [{ kind: 'hp', unit: 1, hp: 0 }]);
}

describe('a draft', () => {
  it('leads with a conquest, and leaves out the bookkeeping', () => {
    const game = new BorderWar();
    win(game, 'The Storming', game.ford);
    game.act('unit.set', { units: [game.ours(LEVY)], place: game.keep });
    expect(proof(game).headline).toBe('Ford passes from Gravemarch to Aldmark');
    expect(told(game)).toMatch(
      /The Storming\. .*the day goes to Aldmark against Gravemarch\. 1 enemy unit is seen to fall/,
    );
    expect(told(game)).toContain('Newly under arms: Pikes and Levy.');
    const annals = { fromWeek: 1, toWeek: 1, ...historyOf(game.war) };
    const chronicle = toMarkdown(chronicleOf(game.war, 'players', annals));
    expect(told(game) + chronicle).not.toMatch(/joins the war|is stationed|enters the war/);
  });

  it('tells how the treasury has moved since the last evening', () => {
    const game = new Table();
    end(game);
    const { treasury } = game.war.get(game.home);
    game.act('treasury.record', { polity: game.home, category: 'income', label: 'Tolls', amount: 7 });
    expect(told(game)).toContain(
      `Aldmark holds ${treasury + 7} BP, up from ${treasury}. It has taken in 7 BP (income).`,
    );
  });

  it('tells a governed polity’s turns in one line, from the first’s opening to the last’s close', () => {
    const game = new Duchy({ claimed: 10 }, { players: true, unrest: 2 });
    game.order('adjustment.save', { name: 'History', amounts: { economy: 5, loyalty: 5 } });
    const playTurn = (stabilityFace) => {
      if (stabilityFace) game.step([stabilityFace]);
      game.skipTo('close');
      game.step();
      game.act('time.advance', { from: game.war.day, defaults: true });
    };
    playTurn();
    end(game);
    playTurn();
    expect(told(game)).toContain('Aldmark closes turn 2. The polity stands as it did.');
    playTurn(20);
    expect(told(game)).toContain('Aldmark closes turns 2 to 3. Unrest falls from 2 to 1.');
    expect(told(game).match(/closes turn|ends turn/g)).toHaveLength(1);
  });

  it('tells where a patrol last was, and columns that came in together in one line', () => {
    const game = new BorderWar();
    const [pikes, levy] = [game.ours(PIKES, { place: game.keep }), game.ours(LEVY, { place: game.keep })];
    for (const [units, to] of [
      [[pikes], row(2)],
      [[pikes, levy], row(3)],
    ]) {
      for (const unit of units) game.act('march.begin', { units: [unit], to });
      game.days(1);
    }
    expect(told(game).match(/Arrived.*/g)).toEqual(['Arrived at hex 0103: Pikes and Levy.']);
  });

  it('leads with a sighting in a quiet week, but not over an enemy at the gates', () => {
    const game = new BorderWar();
    game.theirs(LEVY, { place: row(2) });
    expect(proof(game).headline).toBe('Troops of Gravemarch are sighted');
    game.theirs(LEVY, { place: game.keep });
    expect(proof(game).headline).toMatch(/^The enemy is at Keep/);
  });

  it.each([
    [
      'Plague. Stability check: rolled 15 + 129 = 144 against DC 126, a pass. Done.',
      'Plague. The Stability check passes. Done.',
    ],
    ['Loyalty check: rolled 2 (typed) + 1,000 = 1,002 against DC 1200, a failure.', 'The Loyalty check fails.'],
    ['Economy check: 0, in anarchy, a failure.', 'The Economy check fails.'],
    ['Pikes: still routed (Loyalty check: rolled 5 (typed) − 7 = −2 against DC 29).', 'Pikes: still routed.'],
  ])('leaves the sum out of “%s”', (entry, news) => {
    expect(withoutSums(entry)).toBe(news);
  });

  it('keeps to two pages after a long gap, and still counts every battle', () => {
    const game = new BorderWar({ mapped: false });
    for (let count = 1; count <= 25; count++) {
      win(game, `Fight ${count}`);
      share(game, `Rumour ${count}. ${'It is said in every tavern. '.repeat(12)}`);
    }
    expect(fullnessOf(gazetteInputOf(proof(game)).lines, true)).toBeLessThanOrEqual(1);
    expect(told(game)).toMatch(/25 battles: 25 won[\s\S]*Fight 25[\s\S]*Aldmark holds/);
    expect(told(game)).not.toContain('Fight 1.');
  });
});

describe('the mark between evenings', () => {
  it('parts two evenings of one day, and finds a third quiet', () => {
    const game = new Table();
    share(game, 'A comet');
    game.act('sighting.add', { where: { name: 'The Moor' }, words: 'lights' });
    expect(told(game)).toMatch(/comet[\s\S]*Lights/);
    end(game);
    share(game, 'A flood');
    expect(told(game)).toContain('A flood');
    expect(told(game)).not.toMatch(/comet|Lights/);
    end(game);
    expect(proof(game)).toMatchObject({ number: 3, headline: 'All quiet' });
  });

  it('refuses to end one evening twice', () => {
    const game = new Table();
    const ending = gazetteInputOf(proof(game));
    game.act('evening.end', ending);
    expect(() => game.act('evening.end', ending)).toThrow('not the next');
  });

  it('brings untold news into a volume that has no history', () => {
    const game = new BorderWar();
    share(game, 'A comet');
    end(game);
    win(game, 'The Storming');
    const draft = new Draft(game.war);
    bringNewsForward(draft);
    const kinds = ['settings', 'clock', 'polity', 'evening', 'report'];
    const war = new Campaign(kinds.flatMap((kind) => draft.all(kind)));
    expect(told({ war }).match(/The Storming|comet/g)).toEqual(['The Storming']);
  });
});

describe('the GM’s edits', () => {
  it('untick, add and reorder', () => {
    const game = new Table();
    for (const text of ['One', 'Two', 'Three']) share(game, text);
    const [one, two, three] = proof(game).lines.map(({ key }) => key);
    const added = withLineAdded({ ticks: { [two]: false } }, { section: 'notices', text: '# [Four](x) <b>' });
    const gazette = end(game, withLinesSwapped(added, proof(game, added), one, three));
    expect(toMarkdown(gazettePrintout(gazette))).toContain('Three\n\nOne\n\n\\# \\[Four\\](x) \\<b\\>\n\n');
  });

  it('keep a rewording, but do not print it, once its news is taken back', () => {
    const game = new Table();
    const id = share(game, 'The duke is a traitor');
    const [{ key }] = proof(game).lines;
    const edits = { written: { [key]: { section: 'notices', text: 'Treason!' } }, ticks: { [key]: true } };
    expect(told(game, edits)).toContain('Treason!');
    game.act('note.delete', { id });
    expect(told(game, edits)).not.toMatch(/Treason|duke/);
    expect(proof(game, edits).lines.at(-1)).toMatchObject({ text: 'Treason!', origin: 'stale' });
  });
});

it('keeps the map as the players knew it', () => {
  const game = new BorderWar({ columns: 4 });
  game.act('map.paint', { ink: { layer: 'terrain', terrain: 'forest' }, hexes: [row(2), hexIn(4, 9)] });
  game.act('march.begin', { units: [game.ours(PIKES, { place: game.keep })], to: row(2) });
  const known = playersMapView(game.war);
  const { map } = end(game);
  game.act('map.remove', {}, { overrule: true });
  expect(viewOfKept(game.war.get(map))).toEqual(known);
});
