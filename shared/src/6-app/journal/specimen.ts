import { hexIn } from '../../1-core/hexes/hex';
import { type Id, kindOf } from '../../1-core/values/ids';
import type { Kind, RecordOf } from '../../3-war/campaign/records';
import { patternOf } from '../../3-war/forces/unit';
import type { ActionName, InputOf, ValueOf } from '../registry/actions';
import { Playthrough } from '../registry/playthrough';
import { RECORD_SCHEMAS } from '../registry/schemas';
import type { Journal } from './journal';
import { writeJournal } from './write';

const ID = '00000000-0000-4000-8000-000000000001';

const AWKWARD_NAME = 'Orrin’s "Wolves" & <b>Sons</b>, 狼';

/** A small war that holds every kind of record and of line. Each version of the format is frozen as a file of it. */
export function writeSpecimen(): string {
  const { journal, text } = writeJournal(playSpecimen().steps, { id: ID });
  return text + journal.write(journal.undoLine()) + journal.write(journal.redoLine());
}

export function kindsMissingFrom({ steps }: Pick<Journal, 'steps'>): string[] {
  const used = new Set<string>(steps.flatMap(({ change }) => change.put.map(({ id }) => kindOf(id))));
  return Object.keys(RECORD_SCHEMAS).filter((kind) => !used.has(kind));
}

export function playSpecimen(): Playthrough {
  const play = new Playthrough({
    name: 'Specimen',
    polities: [
      { name: 'Aldmark', treasury: 500, income: 10, players: true },
      { name: 'Gravemarch', treasury: 500 },
    ],
  });
  const act = <N extends ActionName>(name: N, input: InputOf<N>): ValueOf<N> =>
    play.act(name, input, { overrule: true });
  const newest = <K extends Kind>(kind: K): Id<K> => (play.war.all(kind).at(-1) as RecordOf<K>).id as Id<K>;
  const closeWeek = (): unknown => act('time.advance', { from: play.war.day, defaults: true });
  const [aldmark, gravemarch] = play.war.all('polity').map(({ id }) => id) as [Id<'polity'>, Id<'polity'>];
  const muster = (polity: Id<'polity'>, name: string): Id<'unit'> =>
    act('unit.muster', { polity, troops: { name, size: 'V', hd: 2, ac: 14 } });

  act('rule.save', { kind: 'ability', name: 'Zeal', effects: [{ figure: 'om', amount: 1, when: 'always' }] });
  const hedge = act('building.add', { name: 'Thorn Hedge', price: 2, defense: 1, part: 'other' });
  const ford = act('place.add', { name: 'The Ford', polity: aldmark });
  act('place.build', { place: ford, building: hedge });

  const [wolves, pikes, scouts] = [muster(aldmark, AWKWARD_NAME), muster(aldmark, 'Pikes'), muster(aldmark, 'Scouts')];
  const [ghouls, trolls] = [muster(gravemarch, '__proto__'), muster(gravemarch, '=1+1')];
  act('unit.edit', {
    unit: wolves,
    troops: { abilities: [{ key: newest('rule') }, { key: 'regeneration', value: 2 }] },
  });
  act('unit.buy', { units: [wolves, pikes], resource: { key: 'improved-weapons' } });
  act('gear.store', { from: pikes, key: 'improved-weapons' });
  act('template.fromUnits', { units: [wolves] });
  act('upkeep.limitForage', { unit: trolls });
  act('unit.set', { units: [scouts], place: act('place.add', { name: 'The Moor' }) });
  act('march.begin', { units: [scouts], to: ford, hexes: 200 });
  const commander = act('commander.create', { polity: aldmark, name: 'Orrin', level: 5, leadership: 12, unit: wolves });
  act('rank.setNames', { polity: aldmark, names: [...'ABCDEFGH'].map((grade) => `Warden ${grade}`) });
  act('rank.commission', { commander, rating: 1 });
  act('table.edit', { table: 'bows', row: 'sling', column: 'increment', value: 40 });
  act('sceneTable.addMoraleModifier', { name: 'Home ground', amount: 1 });
  act('government.begin', { polity: aldmark, land: { claimed: 4, farm: 1 } });
  act('settlement.edit', { place: ford, districts: 2 });
  act('fund.setAside', { polity: aldmark, purpose: 'A castle', amount: 5 });
  const comet = act('ownEvent.save', { rule: { name: 'Comet', effects: [{ kind: 'unrest', amount: '1d4' }] } });
  act('event.plan', { polity: aldmark, event: comet, turn: 50 });
  act('sighting.add', { where: { name: 'The Moor' }, words: 'Lights on the water' });
  act('note.add', { text: 'One line,\u2028and another.' });
  closeWeek();

  act('battle.fight', { name: 'First Blood', sides: [{ units: [pikes] }, { units: [ghouls] }], trials: 10 });
  closeWeek();

  act('unit.set', { units: [muster(gravemarch, 'Sappers')], place: ford });
  act('meeting.siege', { spot: ford });
  const barrow = act('place.add', { name: 'Barrow', polity: gravemarch });
  act('march.begin', { units: [muster(aldmark, 'Raiders')], to: barrow, hexes: 1 });
  act('time.advance', { from: play.war.day, days: 1 });

  const battle = act('battle.plan', { name: 'Second Blood', sides: [{ units: [wolves] }, { units: [trolls] }] });
  act('tally.set', { battle, winAt: 5 });
  act('scene.begin', { title: 'The gate', story: 'At dawn.', battle });
  const scene = newest('scene');
  act('scene.addObjective', { scene, name: 'Open the gate', points: 2 });
  act('scene.addStructure', { scene, name: 'Gate', material: 'wood' });
  act('scene.addCombatant', { scene, name: 'Guard' });
  act('siege.add', { type: 'light-ballista', scene });
  act('scene.checkMorale', { combatant: newest('combatant') });
  act('battle.begin', { battle });
  act('battle.play', { battle });

  act('map.create', { grid: { top: 'flat', offset: 'even', columns: 4, rows: 3 } });
  act('map.paint', { ink: { layer: 'terrain', terrain: 'forest' }, hexes: [hexIn(2, 2)] });
  act('map.paint', { ink: { layer: 'road', laid: true }, hexes: [hexIn(1, 1), hexIn(1, 2)] });
  act('map.paint', { ink: { layer: 'border', polity: gravemarch }, hexes: [hexIn(4, 3)] });
  act('place.pin', { place: barrow, hex: hexIn(4, 3) });
  act('land.setHex', { hex: hexIn(1, 1), improvements: ['farm'], features: ['landmark'] });
  const moor = act('polity.found', { name: 'Moorland', treasury: 20 });
  act('map.paint', { ink: { layer: 'border', polity: moor }, hexes: [hexIn(2, 2), hexIn(3, 2), hexIn(4, 1)] });
  act('government.begin', { polity: moor });
  act('settlement.found', { polity: moor, name: 'Holt', hex: hexIn(2, 2) });
  act('land.lose', { polity: moor, hexes: [hexIn(3, 2)] });
  act('map.explore', { hexes: [hexIn(1, 1), hexIn(1, 2), hexIn(4, 3)] });
  act('map.setRules', { storeWeeks: 6 });
  act('agenda.save', { day: play.war.day + 30, deed: { kind: 'march', units: [pikes], to: barrow }, note: 'At dusk.' });
  const ambush = {
    polity: null,
    troops: patternOf(play.war.get(pikes)),
    count: 1,
    at: barrow,
    paid: false,
    hidden: true,
  };
  act('agenda.save', { day: play.war.day + 31, deed: { kind: 'troops', ...ambush } });
  act('orders.give', { units: [muster(aldmark, 'Wardens')], task: 'hold', fallBackBelow: 25 });
  const lines = [{ section: 'notices' as const, text: 'A comet.' }];
  act('evening.end', { number: 1, name: 'The Crier', headline: 'War', lines, withMap: true, memo: 'Bring dice.' });
  return play;
}
