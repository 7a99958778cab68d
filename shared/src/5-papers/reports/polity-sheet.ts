import type { Figure } from '../../1-core/figures/figure';
import { packTerms, unpackTerms } from '../../1-core/figures/packed-terms';
import { bp, counted, listed, percent, plain, signed } from '../../1-core/text/format';
import type { Id } from '../../1-core/values/ids';
import { refuse } from '../../1-core/values/result';
import { dateOf } from '../../3-war/calendar/dates';
import { inWordsOf } from '../../3-war/campaign/rule-set';
import type { War } from '../../3-war/campaign/war';
import type { Census } from '../../3-war/chronicle/records';
import { times } from '../../3-war/government/contribution';
import { edictLabels } from '../../3-war/government/edicts';
import { LAND_COUNT_NAMES, LAND_COUNTS } from '../../3-war/government/land/counts';
import { severanceWarnings } from '../../3-war/government/land/severed';
import { attributesServed } from '../../3-war/government/leaders';
import { reputeOf } from '../../3-war/government/repute';
import { MODIFIERS, RENOWNS, SCORE_NAMES } from '../../3-war/government/scores';
import { slotName } from '../../3-war/government/settlements/items';
import { townSheetOf } from '../../3-war/government/settlements/town-sheet';
import type { Sheet } from '../../3-war/government/sheet';
import { requireSheet } from '../../3-war/government/sheet';
import { FORMS } from '../../3-war/government/tables';
import { turnOf } from '../../3-war/government/turn-records';
import { warningsOf } from '../../3-war/government/warnings';
import { ATTRIBUTE_NAMES, chanceToPass } from '../../3-war/polity/checks';
import { ATTRIBUTES } from '../../3-war/polity/records';
import { countOf, defenseFigure } from '../../3-war/realm/buildings';
import type { Place } from '../../3-war/realm/records';
import { attributesChart, governedWeeks } from '../history/government-charts';
import type { Audience, Block, Cell, Fact, PrintedTable, Printout } from './printout';
import { column, heading, numeric, paragraph, section, table } from './printout';
import { isOpenTo, termsShownTo } from './secrets';

const WEEKS_CHARTED = 52;

/** The players get only their own polity's, without the GM's fields, the warnings or the names of secret terms. */
export function politySheet(
  war: War,
  audience: Audience,
  polity: Id<'polity'>,
  censuses: readonly Census[] = [],
): Printout {
  const sheet = requireSheet(war, polity);
  if (!isOpenTo(war, audience, polity)) refuse(`${sheet.name} is not the players’, so its sheet is secret`);
  const { name, calendar } = war.settings;
  const { alignment, form, fields, edicts } = sheet.government;
  const repute = reputeOf(war, sheet);
  const explained = (label: string, figure: Figure): Cell[] => [label, plain(figure.value), sumFor(audience, figure)];
  const figures = [column('Figure', 17), numeric('Total', 9), 'Made of'];
  const weeks = governedWeeks(war, polity, censuses).slice(-WEEKS_CHARTED);
  return {
    kind: inWordsOf(war, '{Polity} sheet'),
    title: sheet.name,
    subtitle: `${alignment}. ${FORMS.rows[form].name}. Turn ${plain(turnOf(war, polity).number)}, ${dateOf(calendar, war.day)}.`,
    campaign: name,
    audience,
    blocks: [
      { type: 'facts', facts: [...headFacts(war, sheet), ['Edicts', Object.values(edictLabels(edicts)).join('. ')]] },
      ...section('Checks', [checksTable(sheet)]),
      ...(audience === 'gm'
        ? section('Warnings', [{ type: 'list', items: [...warningsOf(war, sheet), ...severanceWarnings(war, polity)] }])
        : []),
      ...section('Figures', [
        table(figures, [
          ...([...ATTRIBUTES, 'controlDc', 'consumption'] as const).map((each) =>
            explained(SCORE_NAMES[each], sheet[each]),
          ),
          explained(SCORE_NAMES.revenue, sheet.revenue),
          ...[...RENOWNS, ...MODIFIERS].map((each) => explained(SCORE_NAMES[each], repute[each])),
        ]),
      ]),
      ...section('Offices', [officesTable(sheet)]),
      ...section('Land', [paragraph(landInWords(sheet))]),
      ...section(
        'Settlements',
        sheet.holdings.towns.flatMap(({ place }) => settlementBlocks(war, sheet, place)),
      ),
      ...(audience === 'gm'
        ? section('The GM’s fields', [{ type: 'facts', facts: fields.map((each) => [each.name, each.value]) }])
        : []),
      ...(weeks.length > 1 ? [{ type: 'chart' as const, chart: attributesChart(weeks) }] : []),
    ],
  };
}

function sumFor(audience: Audience, { terms }: Figure): string {
  const shown = unpackTerms(termsShownTo(audience, packTerms(terms.filter(({ cancelled }) => !cancelled))));
  return shown.map(({ label, amount, secret }) => `${label}${secret ? ' (secret)' : ''} ${signed(amount)}`).join('; ');
}

function headFacts(war: War, { government, size, unrest, anarchy, holdings }: Sheet): Fact[] {
  const funds = war.all('fund').filter(({ polity }) => polity === government.polity);
  const people = holdings.towns.reduce((sum, { place }) => sum + townSheetOf(war, place).population, 0);
  const facts: Fact[] = [
    ['Treasury', bp(war.get(government.polity).treasury)],
    ['Set aside', listed(funds.map(({ purpose, amount }) => `${bp(amount)} for ${purpose}`))],
    ['Unrest', `${plain(unrest.value)}${anarchy ? ', in anarchy' : ''}`],
    ['Size', counted(size.value, 'hex', 'hexes')],
    ['Capital', holdings.capital?.name ?? ''],
    ['Townsfolk', plain(people)],
  ];
  return facts.filter(([, value]) => value !== '');
}

function checksTable(sheet: Sheet): PrintedTable {
  return table(
    ['Check', numeric('Attribute', 16), numeric('Roll', 16), numeric('Control DC', 16), numeric('To pass', 16)],
    ATTRIBUTES.map((each) => [
      ATTRIBUTE_NAMES[each],
      plain(sheet[each].value),
      `d20 ${signed(sheet.checks[each].value)}`,
      plain(sheet.controlDc.value),
      percent(chanceToPass(sheet, each)),
    ]),
  );
}

function officesTable({ council, limits }: Sheet): PrintedTable {
  const posts = Object.values(council).filter(({ office, leader }) => leader || office.id !== 'co-ruler');
  return table(
    [column('Office', 20), 'Leader', numeric('Modifier', 12), column('Adds to', 32)],
    posts.map((post) => {
      const { office, leader, vacant } = post;
      if (!leader) return [office.name, 'Vacant', '', ''];
      const served = listed(
        attributesServed(council, post, limits.rulerAttributes).map((each) => ATTRIBUTE_NAMES[each]),
      );
      const adds = vacant ? `Nothing while ${vacant}` : `${served}${office.halved ? ', halved' : ''}`;
      return [office.name, leader.name || 'An unnamed officer', signed(leader.seat.modifier), adds];
    }),
  );
}

function landInWords({ territory: { counts } }: Sheet): string {
  const held = LAND_COUNTS.filter((each) => each === 'claimed' || counts[each] > 0);
  return `${held.map((each) => `${LAND_COUNT_NAMES[each]}: ${plain(counts[each])}`).join('. ')}.`;
}

function settlementBlocks(war: War, { holdings }: Sheet, place: Place): Block[] {
  const town = townSheetOf(war, place);
  const { districts, damaged } = town.settlement;
  const buildings = town.standing.map(({ building, count }) => {
    const broken = countOf({ buildings: damaged }, building.id);
    return `${times(building.name, count)}${broken > 0 ? ` (${plain(broken)} damaged)` : ''}`;
  });
  const items = town.slots.flatMap((slot) => (slot.item ? `${slot.item} (${slotName(slot)})` : []));
  const facts: Fact[] = [
    [
      'Size',
      `${town.sizeName} of ${plain(town.population)}. ${counted(districts, 'district')}, with ${plain(town.lotsUsed.value)} of ${counted(town.lots, 'lot')} filled`,
    ],
    ['Defense', plain(defenseFigure(war, place).value)],
    ['Base value', `${plain(town.baseValue.value)} gp`],
    ['Modifiers', MODIFIERS.map((each) => `${SCORE_NAMES[each]} ${signed(town[each].value)}`).join(', ')],
    ['Buildings', buildings.join(', ')],
    ['Magic items', items.join('; ')],
  ];
  const marks = [holdings.capital?.id === place.id && 'the capital', town.besieged && 'besieged'];
  return [
    heading([place.name, ...marks].filter(Boolean).join(', '), 3),
    { type: 'facts', facts: facts.filter(([, value]) => value !== '') },
  ];
}
