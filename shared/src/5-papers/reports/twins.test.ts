import fc from 'fast-check';
import { expect, it } from 'vitest';
import { unusedName } from '../../3-war/battle/unused-name';
import { ledgerRows } from '../../3-war/treasury/ledger';
import { Table, typed } from '../../testing/table';
import { LEVY, PIKES } from '../../testing/test-war';
import { gazettePrintout } from '../gazette/layout';
import { newsOf } from '../gazette/news';
import { gazetteInputOf, proofOf } from '../gazette/proof';
import { historyOf } from '../gazette/unreported';
import { summaryOf } from '../history/battles';
import { digestOf, treasuryWeeks } from '../history/weeks';
import { battleReport } from './battle-report';
import { commanderCards, unitCards } from './cards';
import { chronicleOf } from './chronicle';
import { toMarkdown } from './markdown';
import { printoutFileName } from './printout';
import { roster } from './roster';
import { treasuryStatement } from './statement';
import { battleOnShow, battleView, warView } from './table-view';

const between = (min, max) => fc.integer({ min, max });
const picks = (...keys) => fc.subarray(keys.map((key) => ({ key })));
const words = fc.constantFrom('Treachery', 'The Duke’s bribe', 'Pikes');
/** None of these shows in a fight in which its holder is neither hit nor hits. */
const quietAbilities = picks('poison', 'fear', 'paralysis', 'mindless', 'tracking', 'infravision', 'rend');

/** What happens in the players' sight. */
const open = fc.record({
  seed: between(1, 9999),
  rolls: fc.array(between(2, 19), { minLength: 2, maxLength: 2 }),
  ownAbilities: quietAbilities,
  name: fc.constantFrom(undefined, 'The Ford'),
});

/** What they cannot know. */
const hidden = fc.record({
  polity: fc.constantFrom('Traitor Duchy', 'Ald', 'Cult of the Worm'),
  unknown: fc.array(
    fc.record({
      name: fc.constantFrom('Assassins', 'Pikes', 'Trolls', 'Wolves', 'Q'),
      abilities: quietAbilities,
      role: fc.constantFrom('leads their side', 'ends their side', 'joins our side', 'marches', 'camps'),
      ownPolity: fc.boolean(),
    }),
    { maxLength: 3 },
  ),
  seen: fc.record({
    hd: between(1, 6),
    ac: between(36, 40),
    abilities: quietAbilities,
    resources: picks('improved-weapons', 'improved-armor', 'healing-potions'),
  }),
  tactic: fc.constantFrom('standard-tactic', 'taunt', 'taunt', 'defensive-wall', 'expert-flankers'),
  leader: fc.record({ name: words, leadership: between(8, 18), boons: fc.subarray(['merciless', 'loyalty']) }),
  ruling: words,
  note: words,
  plunder: between(100, 999),
  scene: fc.constantFrom(null, 'planned', 'discarded'),
  /** An unknown unit, its commander and an unknown throwaway, who all take part in scenes. */
  raiders: fc.record({
    unit: fc.constantFrom('Bog Knives', 'Reed Runners'),
    commander: fc.constantFrom('Thrax', 'Old Mother Sedge'),
    throwaway: fc.constantFrom('Marsh Lights', 'Eels'),
    squad: fc.constantFrom('Cutthroats', 'Skirmishers'),
    losses: between(1, 4),
  }),
});

/** Everything that the players are shown or handed in the course of a short war, and the GM's report of it. */
function played({ seed, rolls, ownAbilities, name }, secret) {
  const table = new Table(seed);
  const { war, home, foe } = table;
  const act = (action, input, options) => table.act(action, input, { overrule: true, ...options });
  const shown = [];
  const hand = (printout) => shown.push(printout, toMarkdown(printout), printoutFileName(printout));
  const inCamp = () => {
    shown.push(warView(war));
    for (const make of [unitCards, commanderCards]) hand(make(war, 'players', {}));
    hand(roster(war, 'players'));
    const proof = proofOf(war, newsOf(war, historyOf(war)), false);
    shown.push(proof);
    hand(gazettePrintout(war.get(act('evening.end', gazetteInputOf(proof)))));
  };

  act('campaign.setHouseRules', { routChecks: 'off' });
  const duchy = act('polity.found', { name: secret.polity, treasury: secret.plunder });
  act('treasury.record', { polity: foe, category: 'income', label: secret.note, amount: secret.plunder });
  const lair = act('place.add', { name: secret.note });
  const unknown = secret.unknown.map(({ role, ownPolity, ...troops }) => {
    const polity = ownPolity || role === 'joins our side' ? duchy : foe;
    return { role, id: table.theirs({ ...LEVY, ...troops }, { polity }) };
  });
  const who = (part) => unknown.filter(({ role }) => role === part).map(({ id }) => id);
  const pikes = table.ours(
    { ...PIKES, ac: 40, abilities: ownAbilities },
    { leader: { name: 'Ysolde', level: 3, leadership: 12 } },
  );
  const levy = table.ours({ ...LEVY, ac: 40 });
  const scouted = table.theirs({ ...PIKES, name: 'Wights', hd: 12, ac: 12 });
  const proficiencies = ['defensive-tactics', 'offensive-tactics'];
  /** Numbered as the app numbers a newcomer whose name is taken. */
  const afterHidden = (name) => unusedName(name, new Set(secret.unknown.map((each) => each.name)));
  const seen = table.theirs(
    { ...secret.seen, name: afterHidden('Trolls'), size: 'IV' },
    { leader: { ...secret.leader, level: 9, proficiencies } },
  );
  act('unit.set', { units: [scouted], revealed: 'scouted' });
  act('unit.set', { units: [seen], revealed: 'seen' });
  act('unit.addRuling', { units: [pikes], name: secret.ruling, figure: 'consumption', mode: 'add', amount: 1 });
  act('note.add', { text: secret.note, about: [pikes, home] });
  if (who('marches').length > 0) act('march.begin', { units: who('marches'), to: lair, hexes: 2 });
  if (secret.scene) {
    const scene = act('scene.begin', { title: secret.note, story: secret.ruling });
    if (secret.scene === 'discarded') act('scene.discard', { scene });
  }
  const { raiders } = secret;
  const lurker = { ...LEVY, name: raiders.throwaway };
  const raiding = table.theirs(
    { ...LEVY, name: raiders.unit },
    { leader: { name: raiders.commander, level: 3, leadership: 12 } },
  );
  const playScene = (battle) => {
    const story = `They saw ${raiders.unit}${battle ? ` and ${raiders.throwaway}` : ''}.`;
    const scene = act('scene.begin', { title: `Hunting ${raiders.commander}`, story, battle });
    const hurt = (profile, amount) =>
      act('scene.harm', { piece: act('scene.addCombatant', { scene, ...profile }), amount });
    const members = [{ count: 10, will: 0 }];
    hurt({ name: raiders.squad, members, unit: raiding }, raiders.losses);
    hurt({ name: 'Skirmishers', members }, 2);
    hurt({ name: 'The captain', commander: war.get(raiding).commander }, 99);
    act('scene.close', { scene });
  };
  playScene(null);
  const abandoned = act('battle.plan', { sides: [{ units: [pikes] }, { throwaways: [lurker] }] });
  playScene(abandoned);
  act('battle.discard', { battle: abandoned });
  inCamp();

  const sides = [
    [...who('joins our side'), pikes, levy],
    [...who('leads their side'), scouted, seen, ...who('ends their side')],
  ];
  const number = (id) => sides.flat().indexOf(id);
  const lurking = unknown.map(({ id }) => number(id)).filter((unit) => unit >= 0);
  const battle = table.plan(...sides, { name });
  act('battle.enlist', { battle, side: 1, throwaways: [{ ...LEVY, name: afterHidden('Wolves') }, lurker] });
  const wolves = sides.flat().length;
  lurking.push(wolves + 1);
  act('battle.begin', { battle, trials: 0 });
  act('battle.reveal', { battle, units: [wolves], revealed: 'seen' });
  playScene(battle);
  table.rule(battle, {
    kind: 'modifier',
    units: [number(levy)],
    name: secret.ruling,
    figure: 'om',
    amount: 1,
    lasts: 'battle',
  });
  for (const [round, roll] of rolls.entries()) {
    const orders = [
      { unit: number(pikes), target: number(seen) },
      { unit: number(levy), target: number(scouted) },
      { unit: number(scouted), target: number(levy) },
      { unit: number(seen), target: number(pikes), tactic: secret.tactic },
      ...[...lurking, wolves].map((unit) => ({ unit, reserve: true })),
    ];
    const totals = Object.fromEntries(
      [pikes, levy, scouted, seen].map((id) => [`attack:${number(id)}`, id === levy ? roll : 2]),
    );
    act('battle.play', { battle, span: 'round', orders: round === 0 ? orders : [] }, typed(totals));
    shown.push(battleView(war, battleOnShow(war, []), war.all('phase')));
  }
  table.rule(battle, { kind: 'truce' });
  const choices = lurking.map((force) => ({ force, ticks: { seen: false } }));
  const report = war.get(act('battle.conclude', { battle, choices }).report);
  hand(battleReport(war, 'players', report, war.all('phase')));

  table.days(7);
  const postings = war.all('posting').filter(({ polity }) => polity === home);
  const weeks = treasuryWeeks(postings.map(digestOf), 1).get(home);
  hand(
    treasuryStatement(war, 'players', { polity: war.get(home), week: 1, rows: postings.flatMap(ledgerRows), weeks }),
  );
  hand(
    chronicleOf(war, 'players', { fromWeek: 1, toWeek: 2, entries: war.all('entry'), battles: [summaryOf(report)] }),
  );
  inCamp();
  return { shown, gm: battleReport(war, 'gm', report, war.all('phase')) };
}

it('gives the players the same of two wars that differ only in what they cannot know', () => {
  fc.assert(
    fc.property(open, hidden, hidden, (given, first, second) => {
      const [one, other] = [played(given, first), played(given, second)];
      expect(one.shown).toEqual(other.shown);
      expect(one.gm).not.toEqual(other.gm);
      expect(JSON.stringify(one.shown)).toMatch(/Trolls attacks Pikes.*against AC 12/);
      expect(JSON.stringify(one.shown)).toContain('They saw [unknown]. Skirmishers lost 2 of 10.');
    }),
    { seed: 10, numRuns: 25, endOnFailure: true },
  );
});
