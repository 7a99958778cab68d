import fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import { entryName } from '../../2-rules/catalogue/names';
import { ABILITIES } from '../../2-rules/mass-combat/abilities';
import { Table, typed } from '../../testing/table';
import { LEVY, PIKES } from '../../testing/test-war';
import { summaryOf } from '../history/battles';
import { battleReport } from './battle-report';
import { commanderCards, unitCards } from './cards';
import { chronicleOf } from './chronicle';
import { roster } from './roster';
import { battleOnShow, battleView, warView } from './table-view';

const pickOf = ({ id, value }) => ({ key: id, value: value && 2 });
const gifts = fc.subarray(ABILITIES.filter(({ tag }) => !tag).map(pickOf), { minLength: 1, maxLength: 5 });
const enemy = fc.record({ hd: fc.integer({ min: 1, max: 5 }), ac: fc.integer({ min: 10, max: 17 }), abilities: gifts });
const wars = fc.record({ seed: fc.integer({ min: 1, max: 9999 }), seen: enemy, unknown: enemy });
const RUNS = { seed: 4, numRuns: 40 };

/** Forces 0 and 1 are the players', 2 is scouted, 3 is seen and 4 is unknown. */
function played({ seed, seen, unknown }) {
  const table = new Table(seed);
  const leader = { name: 'Secret Marshal', level: 5, leadership: 14, boons: ['merciless'] };
  const ours = [
    table.ours({ ...PIKES, hd: 6 }),
    table.ours({ ...LEVY, hd: 4, resources: [{ key: 'ranged-weapons' }] }),
  ];
  const theirs = [
    table.theirs({ ...LEVY, name: 'Scouted Host' }),
    table.theirs({ ...seen, name: 'Seen Host', size: 'IV' }, { leader }),
    table.theirs({ ...unknown, name: 'Secret Host', size: 'IV' }),
  ];
  table.act('unit.set', { units: [theirs[0]], revealed: 'scouted' });
  table.act('unit.set', { units: [theirs[1]], revealed: 'seen' });
  table.act('note.add', { text: 'Secret plan', about: [ours[0]] });
  const { war } = table;
  const before = [roster(war, 'players'), unitCards(war, 'players', {}), warView(war)];
  const battle = table.open(ours, theirs);
  table.rule(battle, { kind: 'modifier', units: [0], name: 'Secret curse', figure: 'om', amount: -1, lasts: 'battle' });
  table.act('battle.play', { battle, span: 'end', auto: true });
  const during = battleView(war, war.get(battle), war.all('phase'));
  // A commander whom they take captive is no secret.
  const { report } = table.act('battle.conclude', { battle, choices: [{ force: 3, commander: 'escaped' }] });
  table.act('report.reveal', { report, forces: [...war.get(report).forces.keys()].slice(4), revealed: 'unknown' });
  return { war, before, during, report: war.get(report), logs: war.all('phase') };
}

/** Every number in a value, changed. */
const scrambled = (value) =>
  JSON.parse(JSON.stringify(value), (_, each) => (typeof each === 'number' ? each + 3 : each));

describe('what the players are given of a battle against secret enemies', () => {
  it('names nothing that is secret', () => {
    fc.assert(
      fc.property(wars, (given) => {
        const { war, before, during, report, logs } = played(given);
        const annals = { fromWeek: 1, toWeek: 1, entries: war.all('entry'), battles: [summaryOf(report)] };
        const after = [battleReport(war, 'players', report, logs), chronicleOf(war, 'players', annals)];
        const text = JSON.stringify([before, during, after]);
        const abilities = [...given.seen.abilities, ...given.unknown.abilities].map(({ key }) => entryName(key));
        for (const secret of ['Secret', 'Merciless', ...abilities]) expect(text).not.toContain(secret);
        expect(text).toContain('Seen Host');
        expect(JSON.stringify(battleReport(war, 'gm', report, logs))).toContain('Secret curse');
      }),
      RUNS,
    );
  });

  it('would be the same whatever the secret units’ figures and rolls had been', () => {
    fc.assert(
      fc.property(wars, (given) => {
        const { war, report, logs } = played(given);
        const secret = (force) => force >= 3;
        const changed = (record, fields) => ({
          ...record,
          ...scrambled(Object.fromEntries(fields.map((field) => [field, record[field]]))),
        });
        const ofSecret = (list, fields) => list.map((each, force) => (secret(force) ? changed(each, fields) : each));
        const other = {
          ...report,
          odds: { trials: 10, wins: [3, 7], draws: 0 },
          forces: ofSecret(report.forces, ['hpBefore', 'hpAfter', 'maxHp', 'hpByRound']),
          setup: { ...report.setup, units: ofSecret(report.setup.units, ['hd', 'ac', 'morale', 'move', 'leader']) },
          cost: report.cost.map((cost) => (cost.name === 'Aldmark' ? cost : changed(cost, ['bp', 'economy']))),
        };
        const otherLogs = logs.map((log) => ({
          ...log,
          hp: log.hp.map((hp, force) => (secret(force) ? hp + 3 : hp)),
          events: log.events.map((event) =>
            [event.unit, event.target].some(secret)
              ? changed(event, ['roll', 'om', 'ac', 'damage', 'needs', 'change', 'hp'])
              : event,
          ),
        }));
        expect(battleReport(war, 'players', other, otherLogs)).toEqual(battleReport(war, 'players', report, logs));
        expect(battleReport(war, 'gm', other, otherLogs)).not.toEqual(battleReport(war, 'gm', report, logs));
      }),
      RUNS,
    );
  });
});

describe('between battles the players', () => {
  function camped() {
    const table = new Table();
    const pikes = table.ours(PIKES);
    const trolls = table.theirs(
      { ...LEVY, name: 'Trolls', ac: 37 },
      { leader: { name: 'Grath', level: 3, leadership: 12 } },
    );
    table.act('treasury.record', { polity: table.foe, category: 'income', label: 'Plunder', amount: 7777 });
    const { war } = table;
    const all = () => JSON.stringify([roster(war, 'players'), unitCards(war, 'players', {}), warView(war)]);
    return { table, pikes, trolls, all };
  }

  it('learn of an enemy in two steps, and never of its treasury', () => {
    const { table, trolls, all } = camped();
    expect(all()).not.toMatch(/Trolls|Gravemarch/);
    table.act('unit.set', { units: [trolls], revealed: 'seen' });
    expect(all()).toContain('Trolls');
    expect(all()).not.toMatch(/37|Grath/);
    expect(() => commanderCards(table.war, 'players', {})).toThrow('The players know of no commander here');
    table.act('unit.set', { units: [trolls], revealed: 'scouted' });
    expect(all()).toMatch(/Grath.*37/);
    expect(all()).not.toContain('777');
    expect(commanderCards(table.war, 'players', {}).title).toBe('Grath');
  });

  it('read their own entries and shared notes, and no others', () => {
    const { table, pikes } = camped();
    table.act('unit.edit', { unit: pikes, troops: { name: 'Long Pikes' } });
    table.act('note.add', { text: 'For all', shared: true });
    table.act('note.add', { text: 'A traitor', about: [pikes] });
    const annals = { fromWeek: 1, toWeek: 1, entries: table.war.all('entry'), battles: [] };
    const texts = chronicleOf(table.war, 'players', annals).blocks[1].rows.map((row) => row[2]);
    expect(texts).toEqual([expect.stringMatching(/^Pikes/), 'For all']);
  });
});

it('keeps a battle between others off the display and out of the chronicle, though its units are known', () => {
  const table = new Table();
  const { war } = table;
  const units = [table.theirs(PIKES), table.theirs(LEVY, { polity: null })];
  table.act('unit.set', { units, revealed: 'scouted' });
  const battle = table.open([units[0]], [units[1]]);
  expect([battleOnShow(war, [], [battle]), battleOnShow(war, [battle])?.id]).toEqual([undefined, battle]);
  table.rule(battle, { kind: 'truce' });
  const { report } = table.act('battle.conclude', { battle });
  const annals = { fromWeek: 1, toWeek: 1, entries: war.all('entry'), battles: [summaryOf(war.get(report))] };
  expect(() => chronicleOf(war, 'players', annals)).toThrow('Nothing that the players know of happened');
});

it('does not tell of a secret enemy’s natural 20 in the rout check that it causes', () => {
  const table = new Table();
  const { war } = table;
  const battle = table.open([table.ours({ ...PIKES, hd: 8, ac: 21 })], [table.theirs(LEVY)]);
  table.act('battle.play', { battle, span: 'round' }, typed({ 'attack:0': 2, 'attack:1': 20 }));
  expect(JSON.stringify(table.events().filter(({ kind }) => kind === 'check'))).toContain('natural 20');
  expect(battleView(war, war.get(battle), war.all('phase')).news.join()).not.toContain('20');
});
