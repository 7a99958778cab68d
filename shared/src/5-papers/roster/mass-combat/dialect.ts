import { troopFigures } from '../../../2-rules/figures/troop-figures';
import { MASS_COMBAT } from '../../../2-rules/mass-combat/rule-set';
import type { Size } from '../../../2-rules/model/sizes';
import type { Troops } from '../../../2-rules/model/troops';
import { ratingOf, SIZE_TABLE } from '../../../2-rules/troops/sizes';
import type { RosterDialect } from '../dialect';
import { DOUBTS, unreadable } from '../doubts';
import type { RowReader } from '../row';
import { statBlockTable } from './stat-blocks';
import { STATED, statedDifferences } from './stated';
import { looksLikeFeet, readAc, readHd, readMorale, readMove, readSize, readSpeed, readStated } from './values';

export const MASS_COMBAT_ROSTER: RosterDialect = {
  required: [['hd', 'unitHd'], ['ac']],
  needs:
    'A roster needs Name, Size or Men, HD (Hit Dice) and AC (Armor Class). It may have Morale, Move, Alignment, Resources, Abilities, Creature, Polity, Commander and Place.',
  example: `Name, Size, HD, AC, Morale, Resources, Abilities
Ford Pikes, V, 2, 14, 12, Improved Armor,
Heath Riders, III, 3, 15, 14, Mounts (3), Trample`,
  statBlocks: statBlockTable,

  read(reader) {
    const name = reader.text('name') ?? reader.missing('name');
    const size = reader.size(readSize);
    const given = reader.troops({
      name,
      size,
      hd: reader.figure('hd', readHd) ?? hdFromUnitHd(reader, size),
      ac: reader.figure('ac', readAc) ?? reader.missing('ac'),
      morale: reader.figure('morale', readMorale),
      move: reader.has('move') ? reader.figure('move', readMove) : reader.figure('speed', readSpeed, 'a move of '),
      resources: reader.list('resources'),
      abilities: reader.list('abilities'),
    });
    const troops = given && beforeGear(reader, given);
    if (troops) reader.notes.push(...differencesOf(reader, troops));
    return reader.finish(troops);
  },

  // Where a value would be asked about on its way back in, the heading gives the answer.
  write: (units) => ({
    HD: units.map(({ hd = '' }) => hd),
    [units.some(({ ac = 10 }) => ac < 10) ? 'AC (ascending)' : 'AC']: units.map(({ ac = '' }) => ac),
    Morale: units.map(({ morale }) => morale),
    [units.some(({ move = 0 }) => looksLikeFeet(move)) ? 'Move (rate)' : 'Move']: units.map(({ move = '' }) => move),
  }),

  summary: ({ rating, hp, ac, om }) => ({ unitHd: rating.value, hp: hp.value, ac: ac.value, om: om.value }),
};

/** A stat block may give only the whole unit's HD, from which the soldiers' follows. */
function hdFromUnitHd(reader: RowReader, size: Size | undefined): number | undefined {
  if (reader.has('hd') || !reader.has('unitHd')) return reader.missing('hd');
  return reader.optional('unitHd', (cell) => {
    if (!size) return 0;
    const unitHd = readStated(cell);
    const hd = Math.floor(unitHd) - SIZE_TABLE[size].ratingModifier;
    return hd >= 0 && ratingOf({ ...MASS_COMBAT.troops.blank, size, hd }) === unitHd
      ? hd
      : unreadable(`is too low for Size ${size}`);
  });
}

/** The troops with the soldiers' own AC, where the one that is given may be the finished unit's. */
function beforeGear(reader: RowReader, troops: Troops): Troops | null {
  const { statBlock, heading, answers, rules } = reader.row;
  const answer = answers.acWithGear ?? (statBlock || /unit/i.test(heading('ac')) ? undefined : 'base');
  if (answer === 'base') return troops;
  const { ac = 0 } = troops;
  const bonus = troopFigures(troops, { custom: rules }).ac.value - ac;
  if (bonus === 0) return troops;
  if (answer === 'total') return reader.checked({ ...troops, ac: ac - bonus });
  reader.fault('ac', DOUBTS.acWithGear.cause, { doubt: 'acWithGear' });
  return null;
}

function differencesOf(reader: RowReader, troops: Troops): string[] {
  const { cell, answers, rules } = reader.row;
  const speedIsMove = !reader.has('move') && answers.speedOrMove === 'move';
  const stated = STATED.filter((column) => reader.has(column) && !(column === 'speed' && speedIsMove));
  return statedDifferences(
    troops,
    stated.map((column) => [column, cell(column)] as const),
    rules,
  );
}
