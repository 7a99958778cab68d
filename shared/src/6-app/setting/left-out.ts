import { counted } from '../../1-core/text/format';
import type { PresentKind } from '../../3-war/campaign/records';
import { inWordsOf } from '../../3-war/campaign/rule-set';
import type { War } from '../../3-war/campaign/war';
import { isFormer } from '../../3-war/forces/duty';
import { isUnderArms } from '../../3-war/forces/unit';
import { governmentsOf } from '../../3-war/government/records';
import { PRESENT_KINDS } from '../registry/schemas';
import { uniqueUnitNames } from './write-setting';

const HELD: readonly PresentKind[] = [
  ...(['settings', 'clock', 'rule', 'tableEdit', 'building', 'mapRules', 'map', 'chunk'] as const),
  ...(['polity', 'place', 'distance', 'unit', 'commander', 'march', 'meeting', 'siege'] as const),
  ...(['government', 'adjustment', 'fund', 'site', 'settlement', 'turn'] as const),
  ...(['sighting', 'explored', 'knownPlace', 'knownSite'] as const),
];

/** A kind of record that is in neither list is told of by its own name, so that none is lost in silence. */
const LEFT_OUT: [words: string, kinds: PresentKind[]][] = [
  ['Battles that are planned or under way', ['battle', 'battleProgress']],
  [
    'Scenes, with their engines and victory points',
    ['scene', 'combatant', 'structure', 'siegeEngine', 'tally', 'moraleModifier'],
  ],
  ['Ranks, medals and auras', ['rank', 'rankNames']],
  ['The agenda, and standing orders', ['agendaEntry', 'standingOrder']],
  ['The gazettes, and where the last evening ended', ['evening']],
  ['Your own events, and events that are planned or under way', ['ownEvent', 'happening']],
  ['{Unit} templates', ['template']],
  ['Which land was cut off from a capital. What is still held stays so', ['severance']],
  ['Gear in the stores', ['gear']],
  ['Rulings that {a unit} strips the land', ['forage']],
];

/** What this war has that a setting saved from it would not, as the lines of a list. */
export function leftOutOf(war: War): string[] {
  const has = (kind: PresentKind): boolean => war.all(kind).length > 0;
  const listed = [...HELD, ...LEFT_OUT.flatMap(([, kinds]) => kinds)];
  const gone = [
    ...war.all('unit').filter((unit) => !isUnderArms(unit)),
    ...war.all('commander').filter(isFormer),
    ...war.all('polity').filter(({ retired }) => retired),
  ];
  const renamed = [...uniqueUnitNames(war)].filter(([id, name]) => war.get(id).name !== name);
  return [
    'The ledgers, the chronicle and past battles',
    war.day > 0 && 'This week so far. A new week begins on today’s date',
    governmentsOf(war).length > 0 && 'Each government’s turn so far. A new one begins',
    war.all('government').some(({ byHand }) => byHand) && 'The governments of {polities} that are kept by hand again',
    war.all('settlement').some(({ readyOn = 0 }) => readyOn > war.day) &&
      'The work that is left on new settlements’ sites',
    has('explored') && 'What the players have missed in explored country. They will know it as it is today',
    gone.length > 0 && '{Units}, commanders and {polities} that have left the war',
    war.all('unit').some(({ resources }) => resources.length > 0) &&
      'What was paid for gear, which counts at its list price',
    ...LEFT_OUT.map(([words, kinds]) => kinds.some(has) && words),
    ...PRESENT_KINDS.map(
      (kind) => has(kind) && !listed.includes(kind) && `Every ${kind.replace(/[A-Z]/g, ' $&').toLowerCase()}`,
    ),
    renamed.length > 0 &&
      `The shared names of ${counted(renamed.length, inWordsOf(war, '{unit}'))}, which are numbered to tell them apart`,
  ].flatMap((line) => (line ? inWordsOf(war, line) : []));
}
