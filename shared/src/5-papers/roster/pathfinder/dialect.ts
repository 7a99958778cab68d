import { listed } from '../../../1-core/text/format';
import { defined } from '../../../1-core/values/defined';
import { entryNames } from '../../../2-rules/catalogue/names';
import { type PrintedFigures, withPrintedFigures } from '../../../2-rules/figures/printed';
import { troopFigures } from '../../../2-rules/figures/troop-figures';
import type { Leader } from '../../../2-rules/model/leader';
import type { Troops } from '../../../2-rules/model/troops';
import { PATHFINDER } from '../../../2-rules/pathfinder/rule-set';
import { soldiersOf } from '../../../2-rules/pathfinder/troops';
import { headingOf, type RosterColumn } from '../columns';
import type { RosterDialect } from '../dialect';
import type { RowReader } from '../row';
import { readCommander } from './commander';
import { readPickList, readTactics } from './lists';
import { statBlockTable } from './stat-blocks';
import {
  hasRider,
  isInFeet,
  readChallenge,
  readFeet,
  readHitDie,
  readMorale,
  readPositive,
  readPrinted,
  readSize,
  readSpeed,
  readType,
  readYes,
} from './values';

type Printed = keyof PrintedFigures;

const PRINTED: readonly { figure: Printed; column: RosterColumn; read: (cell: string) => number }[] = [
  { figure: 'hp', column: 'armyHp', read: readPositive },
  { figure: 'ac', column: 'dv', read: readPrinted },
  { figure: 'om', column: 'om', read: readPrinted },
  { figure: 'speed', column: 'speed', read: readSpeed },
  { figure: 'consumption', column: 'consumption', read: readPrinted },
];

export const PATHFINDER_ROSTER: RosterDialect = {
  required: [['acr', 'cr']],
  needs:
    'Paste stat blocks as your book prints them. A spreadsheet needs Name, Size, and ACR or the soldiers’ CR. It may have hp, DV, OM, Tactics, Resources, Special, Speed, Consumption, Kingdom, Commander and Place.',
  example: `Fen Spears XP 800
LN Large army of humans (warrior 3)
hp 16; ACR 3
DV 14; OM +3, ranged
Resources improved armor
Speed 2; Consumption 3`,
  statBlocks: statBlockTable,

  read(reader) {
    const name = reader.text('name') ?? reader.missing('name');
    const size = reader.size(readSize);
    const [cr, acr] = [reader.optional('cr', readChallenge), reader.optional('acr', readChallenge)];
    if (!cr && !acr) reader.missing('acr', 'cr');
    const soldiers = size && soldiersOf(size, cr, acr);
    const speedInFeet = isInFeet(reader.row.cell('speed'));
    const printed = PRINTED.map(({ figure, column, read }) => [
      figure,
      column === 'speed' && speedInFeet ? undefined : reader.optional(column, read),
    ]);
    const ranged = reader.optional('ranged', readYes) || /ranged/i.test(reader.row.cell('om'));
    const asPrinted = defined({
      rating: soldiers?.steps || undefined,
      ranged: ranged || undefined,
      tactics: readTactics(reader, 'tactics'),
    });
    const own = {
      name,
      size,
      cr: soldiers?.cr,
      hitDie: reader.optional('hitDie', readHitDie),
      feet: reader.optional(speedInFeet ? 'speed' : 'feet', readFeet),
      morale: reader.optional('morale', readMorale),
      tactics: readTactics(reader, 'learned'),
      resources: readPickList(reader, 'resources'),
      abilities: readPickList(reader, 'abilities'),
      asPrinted,
      ...defined({ creature: reader.optional('type', readType) || undefined }),
    };
    for (const { column } of PRINTED) {
      if (hasRider(reader.row.cell(column))) reader.keptAsText.push(`${headingOf(column)} ${reader.text(column)}`);
    }
    const leader = readCommander(reader);
    if (reader.has('note')) reader.keptAsText.push(reader.text('note') ?? '');
    const bare = reader.troops(own);
    const troops = bare && withPrintedFigures(bare, Object.fromEntries(printed), { leader, custom: reader.row.rules });
    if (troops) remarkOnDerived(reader, troops, leader);
    return reader.finish(troops, leader);
  },

  // Decimals, since a spreadsheet would make a date of 1/2.
  write(units, custom) {
    const figures = units.map((troops) => troopFigures(troops, { custom }));
    const ifPrinted = (figure: Printed | 'rating'): (string | number)[] =>
      units.map(({ asPrinted }, row) => (asPrinted?.[figure] ? rounded(figures[row]?.[figure].value ?? 0) : ''));
    return {
      CR: units.map(({ cr = 0 }) => rounded(cr)),
      'Hit die': units.map(({ hitDie }) => `d${hitDie}`),
      Feet: units.map(({ feet = '' }) => feet),
      Morale: units.map(({ morale }) => morale),
      ACR: ifPrinted('rating'),
      ...Object.fromEntries(PRINTED.map(({ figure, column }) => [headingOf(column), ifPrinted(figure)])),
      Ranged: units.map(({ asPrinted }) => (asPrinted?.ranged ? 'yes' : '')),
      Tactics: units.map(({ asPrinted }) => entryNames(asPrinted?.tactics ?? []).join(', ')),
      'Learned tactics': units.map(({ tactics = [] }) => entryNames(tactics).join(', ')),
    };
  },

  summary: ({ rating, hp, ac, om }, ranged) => ({
    acr: rating.value,
    hp: hp.value,
    dv: ac.value,
    om: om.value,
    ranged,
  }),
};

function rounded(figure: number): number {
  return Number(figure.toFixed(3));
}

/** A stat block ought to have every figure, so the GM is told of those that come from the formulas. */
function remarkOnDerived(reader: RowReader, troops: Troops, leader: Leader | undefined): void {
  const { statBlock, offers, rules: custom } = reader.row;
  const figures = troopFigures(troops, { leader, custom });
  const derived = PRINTED.filter(
    ({ column }) => !reader.has(column) && (statBlock || (offers(column) && !reader.has('cr'))),
  );
  const words = derived.map(
    ({ figure, column }) => `${headingOf(column)} ${PATHFINDER.figures[figure].format(figures[figure].value)}`,
  );
  if (words.length > 0) reader.notes.push(`Not given, and so derived: ${listed(words)}`);
}
