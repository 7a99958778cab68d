import { describe, expect, it } from 'vitest';
import { EVERY_ENTRY } from '../../../../testing/entries';
import { identifyBuildings } from './building-ids';
import { identifyEntries } from './entry-ids';
import * as old from './old-names';
import { identifySceneEntries } from './scene-ids';

/** The last of the records, which are put in one step. */
const upgraded = (rewrite, ...put) => rewrite([{ label: '', change: { put, del: [] } }])[0].change.put.at(-1);
const ZEAL = { id: 'rule:1', kind: 'ability', name: 'Zeal' };

it('every name of format 1 leads to an id that is still in the rules', () => {
  const ids = Object.entries(EVERY_ENTRY).flatMap(([family, entries]) => [
    family.replace('table ', ''),
    ...entries.map(([id]) => id),
  ]);
  const { OTHER_WORDS: _tallies, ...tables } = old;
  const lost = Object.values(tables).flatMap((names) => [...names].filter(([, id]) => !ids.includes(id)));
  expect(lost).toEqual([]);
});

describe('a name of format 1', () => {
  it('is matched in any case or spelling that the release took, on a unit in a plan', () => {
    const member = {
      resources: [{ key: 'improved  ARMOUR' }, { key: 'Siege Engine', engineTypes: ['Light ballista'] }],
      abilities: [{ key: 'Rage (Berserker)' }, { key: 'zeal' }, { key: 'Favoured Enemy', tag: 'Undead' }],
      leader: { proficiencies: ['Offensive Tactics'], boons: ['hold the line'], office: 'high priest' },
      orders: { tactic: 'standard', strategy: 'STANDARD' },
    };
    const plan = { id: 'battle:2', conditions: ['Bright'], sides: [{ conditions: ['Terrain'], members: [member] }] };
    const { conditions, sides } = upgraded(identifyEntries, ZEAL, plan);
    expect([conditions, sides[0].conditions]).toEqual([['bright-light'], ['advantageous-terrain']]);
    expect(sides[0].members[0]).toEqual({
      resources: [{ key: 'improved-armor' }, { key: 'siege-engines', engineTypes: ['light-ballista'] }],
      abilities: [{ key: 'rage' }, { key: ZEAL.id }, { key: 'favored-enemy', tag: 'Undead' }],
      leader: { proficiencies: ['offensive-tactics'], boons: ['hold-the-line'], office: 'high-priest' },
      orders: { tactic: 'standard-tactic', strategy: 'standard-strategy' },
    });
  });

  it('is matched exactly in an exemption or a tick, and goes by a battle’s own copy of a rule', () => {
    const unit = {
      abilities: ['Poison', 'Zeal', 'A rule since renamed'].map((tag) => ({ key: 'Immunity', tag })),
      exempt: ['Dim Light', 'Zeal', 'fog'],
      ticked: ['Soldiers’ HD', 'hated enemy'],
    };
    const report = { id: 'report:2', setup: { custom: [ZEAL], units: [unit] } };
    const [{ abilities, exempt, ticked }] = upgraded(identifyEntries, { ...ZEAL, name: 'Fervour' }, report).setup.units;
    expect(abilities.map(({ tag }) => tag)).toEqual(['poison', ZEAL.id, 'A rule since renamed']);
    expect([exempt, ticked]).toEqual([['dim-light', ZEAL.id], ['soldiers-hd']]);
  });

  it('becomes an id in a battle under way, and in its log', () => {
    const unit = {
      shape: 'Flight',
      tallies: ['Under walls', 'False Retreat'],
      pending: [{ source: 'Ability Damage/Drain' }],
    };
    const orders = [
      {
        powers: [
          { name: 'Create Spawn', choice: 'Heal instead' },
          { name: 'Burrow', choice: 'walls' },
        ],
      },
    ];
    expect(upgraded(identifyEntries, { id: 'battleProgress:1', progress: { units: [unit] }, orders })).toMatchObject({
      progress: {
        units: [
          { shape: 'flight', tallies: ['under-walls', 'false-retreat'], pending: [{ source: 'ability-damage-drain' }] },
        ],
      },
      orders: [
        {
          powers: [
            { key: 'create-spawn', choice: 'heal-instead' },
            { key: 'burrow', choice: 'walls' },
          ],
        },
      ],
    });
    const events = [{ purpose: 'Siege Engines' }, { source: 'Withdraw' }, { source: 'Out of reach' }];
    expect(upgraded(identifyEntries, { id: 'phase:1', events }).events).toEqual([
      { source: 'siege-engines' },
      { source: 'withdraw' },
      {},
    ]);
  });

  it('tells a standard building from one of the GM’s own', () => {
    const [edit, own] = [
      { id: 'building:1', name: 'Castle' },
      { id: 'building:2', name: 'Thorn Hedge' },
    ];
    const place = {
      id: 'place:3',
      buildings: ["Caster's Tower", 'Castle', 'Thorn Hedge'].map((name) => ({ name, count: 1 })),
    };
    expect(upgraded(identifyBuildings, edit, own, place).buildings.map(({ key }) => key)).toEqual([
      'casters-tower',
      'castle',
      own.id,
    ]);
    expect([edit, own].map((each) => upgraded(identifyBuildings, each))).toEqual([
      { id: edit.id, standard: 'castle' },
      own,
    ]);
  });

  it('becomes an id in a table’s edit and in a tally', () => {
    const edit = (table, row) => upgraded(identifySceneEntries, { id: 'tableEdit:1', table, row });
    expect([
      edit('Carrying', 'Strength 12'),
      edit('Carrying by size', 'Huge'),
      edit('Rally modifiers', 'Enemies seen fleeing'),
    ]).toMatchObject([
      { table: 'carrying', row: '12' },
      { table: 'carrying-by-size', row: 'Huge' },
      { table: 'rally-modifiers', row: 'enemies-fleeing' },
    ]);
    const advantages = ['Scouting', 'Knowledge (The Planes)', 'A bribe'].map((slot) => ({ slot }));
    expect(upgraded(identifySceneEntries, { id: 'tally:1', advantages }).advantages).toEqual([
      { kind: 'scouting' },
      { kind: 'knowledge-skill', subject: 'The Planes' },
      { kind: 'other', subject: 'A bribe' },
    ]);
  });
});
